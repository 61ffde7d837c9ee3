// A magnifier. Its power falls to none at the rim, so that the image meets itself there.
vec3 shade(vec2 place) {
  vec2 offset = place - pointer;
  real radius = length(offset) / 0.3;
  real inside = min(radius * radius, 1.0);
  real rim = 1.0 - smoothstep(0.015, 0.04, abs(radius - 1.0));
  real glint = 1.0 - smoothstep(0.0, 0.12, length(offset - vec2(-0.13, 0.15)));
  vec3 seen = backdrop(pointer + offset * mix(0.4, 1.0, inside * inside));
  return mix(seen + 0.25 * glint, vec3(0.12, 0.12, 0.14), rim);
}
