// Points of one size, a quarter white. Both stages are here.
#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
uniform float size;

void main() {
  gl_Position = position;
  gl_PointSize = size;
}
#else
void main() { fragment = vec4(0.25); }
#endif
