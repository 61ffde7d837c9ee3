// Draws in the colour PAINT, which may be the vertex's `tint` or come from the DECLARATIONS. Both stages are here.
VARYING vec4 tint;

#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
ATTRIBUTE vec4 color;

void main() {
  gl_Position = position;
  tint = color;
}
#else
DECLARATIONS

void main() { fragment = PAINT; }
#endif
