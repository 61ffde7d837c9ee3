// Shows the version that it was compiled as, beside values from a uniform and from the vertex shader.
uniform float blue;
VARYING vec2 uv;

void main() {
  const int hundreds = __VERSION__ / 100;
  fragment = vec4(float(hundreds) / 5.0, float(__VERSION__ - 100 * hundreds) / 100.0, blue, uv.x);
}
