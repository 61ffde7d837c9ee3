// A beam on one quad, from the bottom left towards the pointer. `beam.x` runs along it, and `beam.y` from -1 to 1
// across it. Of the noise texture's eight rows, the lower four are 75% set and the upper four 25%.
const real beam_length = 3.0, half_width = 0.16;

vec2 muzzle() { return vec2(-0.42 * resolution.x / resolution.y, -0.3); }
vec2 aim() { return normalize(pointer - muzzle() + vec2(1e-4, 0.0)); }
vec2 beside() { return vec2(-aim().y, aim().x); }

#ifndef VERTEX_SHADER
real fading(real across, real solid, real edge) { return 1.0 - smoothstep(solid, edge, abs(across)); }

real scrolling(vec2 beam, real edge, real first_row, real scale, real speed) {
  real row = first_row + 2.0 + 1.5 * clamp(beam.y / edge, -1.0, 1.0);
  return texel(vec2(beam.x * scale - fract(time * speed), row / 8.0)).x;
}

vec3 layers(vec2 beam) {
  vec3 core = vec3(1.0, 1.0, 0.9) * fading(beam.y, 0.05, 0.17);
  vec3 sheath = vec3(1.0, 0.25, 0.1) * fading(beam.y, 0.15, 0.45) * scrolling(beam, 0.45, 0.0, 0.008, 0.03);
  vec3 fringe = vec3(0.55, 0.05, 0.5) * fading(beam.y, 0.2, 1.0) * scrolling(beam, 1.0, 4.0, 0.005, 0.004);
  return (core + sheath + fringe) * smoothstep(0.0, 0.1, min(beam.x, beam_length - beam.x));
}
#endif

#ifdef VERTEX_SHADER
VARYING vec2 on_beam;
void main() {
  on_beam = vec2((position.x + 1.0) / 2.0 * beam_length, position.y);
  gl_Position = to_clip_space(muzzle() + aim() * on_beam.x + beside() * on_beam.y * half_width, 0.0);
}
#elif defined(FRAGMENT_SHADER)
VARYING vec2 on_beam;
void main() { fragment = vec4(layers(on_beam), 1.0); }
#endif
