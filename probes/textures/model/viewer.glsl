// Shows what the expression LOOKUP gives at each pixel. Both stages are here.
VARYING vec4 coordinate, detail;

#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position, vertex_coordinate, vertex_detail;

void main() {
  coordinate = vertex_coordinate;
  detail = vertex_detail;
  gl_Position = position;
}
#else
#if __VERSION__ >= 130
#define SAMPLE texture
#else
#define SAMPLE OLD_FUNCTION
#endif

#if defined(GL_ES) && __VERSION__ >= 300
uniform highp SAMPLER image;
#else
uniform SAMPLER image;
#endif

void main() {
  COMPILE_ONCE
  fragment = vec4(LOOKUP) * SCALE;
}
#endif
