// Adds red to the tally where two textures differ, and green at one pixel, which shows that this draw took place.
// The host defines SAMPLER and TEXEL to suit the format.
uniform SAMPLER state, answer;
uniform vec4 mark;  // The corners of that pixel.
VARYING vec2 uv;

void main() {
  TEXEL found = TEXTURE(state, uv), right = TEXTURE(answer, uv);
  bool differs = found != right && (found == found || right == right);  // A user's shader may leave NaN in both.
  bool is_mark = all(greaterThan(uv, mark.xy)) && all(lessThan(uv, mark.zw));
  if (!differs && !is_mark) discard;
  fragment = vec4(differs, is_mark, 0.0, 0.0);
}
