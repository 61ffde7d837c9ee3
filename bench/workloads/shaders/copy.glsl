// Copies each texel from the next in reading order, so that every pass leaves its mark.
uniform sampler2D state;
uniform vec2 texel;
VARYING vec2 uv;

void main() {
  vec2 next = uv + vec2(texel.x, 0.0);
  next.y += floor(next.x) * texel.y;
  fragment = TEXTURE(state, fract(next));
}
