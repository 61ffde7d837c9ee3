// Samples a texture and writes one base-256 digit of each channel. Several passes thus carry a value out at full
// precision through an 8-bit target, the only kind that every driver has.
// TextureReader declares the other uniforms. `window` is an origin and an extent in texture coordinates.
uniform SAMPLER image;
#if IMAGES > 1
uniform SAMPLER image1, image2, image3;  // Of all these, only the one at `place` counts.
#endif
VARYING vec2 uv;

#if WHOLE_NUMBERS
vec4 digit_of(uvec4 value) { return vec4((value >> shift) & 255u); }
#define VALUE uvec4
#else
// Scaling by a power of two, fract and floor are exact. The first digit saturates below a half, and holds the sign.
vec4 digit_of(vec4 value) {
  return floor(fract(min(abs(value) * scale, ceiling)) * 256.0) + sign_weight * vec4(lessThan(value, vec4(0.0)));
}
#define VALUE vec4
#endif

void main() {
  COMPILE_ONCE
  vec2 at = window.xy + uv * window.zw;
  VALUE value = VALUE(TEXTURE(image, at));
#if IMAGES > 1
  VALUE second = VALUE(TEXTURE(image1, at));
  value = place == 1 ? second : value;
#endif
#if IMAGES > 2
  VALUE third = VALUE(TEXTURE(image2, at));
  value = place == 2 ? third : value;
#endif
#if IMAGES > 3
  VALUE fourth = VALUE(TEXTURE(image3, at));
  value = place == 3 ? fourth : value;
#endif
  fragment = digit_of(value) / 255.0;
}
