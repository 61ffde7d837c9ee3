// Samples a texture and writes one base-256 digit of each channel. Several passes thus carry a value out at full
// precision through an 8-bit target, the only kind that every driver has.
// TextureReader declares the other uniforms. `window` is an origin and an extent in texture coordinates.
uniform SAMPLER image;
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
  fragment = digit_of(VALUE(TEXTURE(image, window.xy + uv * window.zw))) / 255.0;
}
