// Parallel rays start one unit before a black hole, bend towards it, and end on the image one unit behind.
vec3 shade(vec2 place) {
  real mass = 0.02 + 0.004 * sine, horizon = 2.0 * mass;
  vec3 ray = vec3(place - pointer, -1.0), heading = vec3(0.0, 0.0, 1.0);
  real closest = 1.0;
  for (int i = 0; i < 40; ++i) {
    real range = max(length(ray), horizon);
    real stride = 0.16 * range;  // Short where the field is strong.
    closest = min(closest, range);
    heading = normalize(heading - ray * (mass * stride / (range * range * range)));
    ray += heading * stride;
  }
  vec2 hit = vec2(ray) + vec2(heading) * (1.0 - ray.z) / max(heading.z, 0.3);
  // Rays that graze the hole scatter too wildly for any two machines to agree, so a glow takes their place.
  real escapes = smoothstep(1.5 * horizon, 2.4 * horizon, closest);
  vec3 glow = vec3(1.0, 0.62, 0.25) * smoothstep(1.15 * horizon, 1.5 * horizon, closest);
  return mix(glow, backdrop(pointer + hit), escapes);
}
