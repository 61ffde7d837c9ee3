// Lets one source serve every GLSL from 1.10 and ES 1.00 up. It follows #version, #extension and the caller's macros.
//   ATTRIBUTE, VARYING  qualify a vertex input, and a value passed from vertex to fragment shader
//   TEXTURE             samples a 2D texture
//   fragment            the output colour. Define OUTPUT as its type if that is not vec4, or OWN_OUTPUTS to declare it
//   COMPILE_ONCE        starts `main` in a shader that meets many formats and is not timed. See Driver::is_llvmpipe
#ifdef GL_ES
#if __VERSION__ >= 300
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;
#elif defined(GL_FRAGMENT_PRECISION_HIGH) || defined(VERTEX_SHADER)
precision highp float;
precision highp sampler2D;
#else
precision mediump float;
precision mediump sampler2D;
#endif
#endif

#if __VERSION__ < 130
#define ATTRIBUTE attribute
#define VARYING varying
#define TEXTURE texture2D
#define fragment gl_FragColor
#else
#define ATTRIBUTE in
#define TEXTURE texture
#ifdef FRAGMENT_SHADER
#define VARYING in
#ifndef OUTPUT
#define OUTPUT vec4
#endif
#ifndef OWN_OUTPUTS
out OUTPUT fragment;
#endif
#else
#define VARYING out
#endif
#endif
