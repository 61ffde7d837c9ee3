// White, after ROUNDS rounds of work that the compiler cannot drop: it does not know that `floor_value` is negative.
uniform float floor_value;
VARYING vec2 uv;

void main() {
  vec2 value = uv;
  for (int i = 0; i < ROUNDS; ++i) value = fract(value.yx * 1.37 + value * value);
  fragment = vec4(step(floor_value, value.x));
}
