// One pass of a 3x3 stencil. The host defines its weights CENTRE, EDGE and CORNER, and TAPS: 9, 5 if the corners have
// no weight, or 4 for the binomial blur by linear filtering. The field also slides, so that a lost pass shows.
uniform sampler2D state;
uniform vec2 texel, slide;
VARYING vec2 uv;

#if TAPS == 4
// The sampler repeats, as filtering across the seam needs.
vec4 tap(float right, float up) { return TEXTURE(state, uv + slide + vec2(right, up) * texel); }
#else
vec4 tap(float right, float up) { return TEXTURE(state, fract(uv + slide + vec2(right, up) * texel)); }
#endif

void main() {
#if TAPS == 4
  // Each tap lies on a corner of the texel, and is the mean of the four that meet there.
  vec4 sum = 0.25 * (tap(-0.5, -0.5) + tap(0.5, -0.5) + tap(-0.5, 0.5) + tap(0.5, 0.5));
#else
  vec4 sum = CENTRE * tap(0.0, 0.0) + EDGE * (tap(-1.0, 0.0) + tap(1.0, 0.0) + tap(0.0, -1.0) + tap(0.0, 1.0));
#endif
#if TAPS == 9
  sum += CORNER * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0));
#endif
  fragment = sum;
}
