// Draws green by way of one legacy built-in, and is otherwise as modern as its #version. Both stages are here.
#ifdef VERTEX_SHADER

#if __VERSION__ < 130
attribute vec4 position;
#else
in vec4 position;
#endif

void main() {
  gl_Position = position;
#ifdef USE_gl_TexCoord
  gl_TexCoord[0] = vec4(0.0, 1.0, 0.0, 1.0);
#endif
}

#else

#if __VERSION__ < 130 || defined(USE_gl_FragColor)
#define fragment gl_FragColor
#else
out vec4 fragment;
#endif
uniform sampler2D green;

void main() {
#if defined(USE_gl_TexCoord)
  fragment = gl_TexCoord[0];
#elif defined(USE_texture2D)
  fragment = texture2D(green, vec2(0.5));
#else
  fragment = vec4(0.0, 1.0, 0.0, 1.0);
#endif
}

#endif
