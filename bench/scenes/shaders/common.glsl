// Precedes each scene's shader. Places are centred: 0, 0 is the middle of the picture, and its height is 1.
#define real float

// A uniform must have the same precision in both stages.
#if defined(GL_ES) && __VERSION__ < 300 && !defined(GL_FRAGMENT_PRECISION_HIGH)
precision mediump float;
#endif

uniform vec2 resolution, image_size;  // in pixels
uniform vec2 pointer;
uniform real time;
uniform real sine, cosine;  // of the time; a GPU's own are only good for small angles

#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
vec4 to_clip_space(vec2 place, real depth) { return vec4(2.0 * place * resolution.y / resolution, depth, 1.0); }
#else
uniform sampler2D image;
vec2 centred(vec2 pixel) { return (pixel - resolution / 2.0) / resolution.y; }
vec3 texel(vec2 uv) { return TEXTURE(image, uv).rgb; }
#endif
