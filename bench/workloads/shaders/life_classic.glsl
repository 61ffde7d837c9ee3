// One generation of Life, one texel a cell, as an application would write it. The host defines SAMPLER and OUTPUT to
// suit the format, and CHANNEL as one that it has.
uniform SAMPLER state;
uniform vec2 texel;
VARYING vec2 uv;

// Old drivers cannot repeat a texture whose sides are not powers of two, so the torus is closed here.
float cell(float right, float up) { return float(TEXTURE(state, fract(uv + vec2(right, up) * texel)).CHANNEL); }

void main() {
  float neighbours = cell(-1.0, -1.0) + cell(0.0, -1.0) + cell(1.0, -1.0) + cell(-1.0, 0.0) + cell(1.0, 0.0) +
                     cell(-1.0, 1.0) + cell(0.0, 1.0) + cell(1.0, 1.0);
  bool lives = neighbours < 3.5 && neighbours + cell(0.0, 0.0) > 2.5;
  fragment = OUTPUT(lives ? 1 : 0);
}
