// Sends each triangle to one layer, in one colour. All three stages are here.
#ifdef VERTEX_SHADER
in vec4 position;

void main() { gl_Position = position; }
#elif defined(FRAGMENT_SHADER)
uniform vec4 color;

void main() {
  COMPILE_ONCE
  fragment = color;
}
#else
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform int layer;

void main() {
  for (int corner = 0; corner < 3; ++corner) {
    gl_Position = gl_in[corner].gl_Position;
    gl_Layer = layer;
    EmitVertex();
  }
}
#endif
