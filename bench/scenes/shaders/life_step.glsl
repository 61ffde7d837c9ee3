// One generation of Life in the red channel, where the dead leave a trail that fades.
uniform sampler2D state;
uniform vec2 texel;
uniform float fade;
VARYING vec2 uv;

float alive(float right, float up) { return TEXTURE(state, fract(uv + vec2(right, up) * texel)).r > 0.5 ? 1.0 : 0.0; }

void main() {
  float value = TEXTURE(state, uv).r;
  float neighbours = alive(-1.0, -1.0) + alive(0.0, -1.0) + alive(1.0, -1.0) + alive(-1.0, 0.0) + alive(1.0, 0.0) +
                     alive(-1.0, 1.0) + alive(0.0, 1.0) + alive(1.0, 1.0);
  bool lives = neighbours < 3.5 && neighbours + alive(0.0, 0.0) > 2.5;
  fragment = vec4(lives ? 1.0 : value > 0.5 ? 0.49 * value : max(value - fade, 0.0), 0.0, 0.0, 1.0);
}
