// One colour, and points of one size. Both stages are here.
#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
uniform float point_size;

void main() {
  gl_Position = position;
  gl_PointSize = point_size;
}
#else
uniform vec4 color;

void main() { fragment = color; }
#endif
