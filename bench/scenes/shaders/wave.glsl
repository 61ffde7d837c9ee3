// A ring spreads over water, anew every four seconds. Each ray is refracted by its slope, down to the image.
vec3 shade(vec2 place) {
  vec2 offset = place - pointer;
  real radius = length(offset), age = fract(time / 4.0);
  real across = clamp((radius - 0.9 * age) / 0.14, -1.0, 1.0);
  real envelope = (1.0 - across * across) * smoothstep(0.0, 0.05, age) * (1.0 - age);
  real slope = 0.9 * envelope * sin(3.14159 * (2.0 * fract(1.5 * across) - 1.0));
  vec3 normal = normalize(vec3(offset * slope / (radius + 0.02), 1.0));
  vec3 ray = refract(vec3(0.0, 0.0, -1.0), normal, 1.0 / 1.33);
  real light = 1.0 + 0.6 * dot(vec2(normal), vec2(-0.6, 0.8));
  return backdrop(place - 0.2 * vec2(ray) / ray.z) * vec3(0.8, 0.93, 1.0) * light;
}
