// Shows the version that it was compiled as, beside a uniform and a value from the vertex shader. Both stages are here.
VARYING float alpha;

#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;

void main() {
  alpha = position.x * 0.5 + 0.5;
  gl_Position = position;
}
#else
uniform float blue;

void main() {
  const int hundreds = __VERSION__ / 100;
  fragment = vec4(float(hundreds) / 5.0, float(__VERSION__ - 100 * hundreds) / 100.0, blue, alpha);
}
#endif
