// Clouds of Perlin noise that drift behind the stars.
vec3 shade(vec2 place) {
  vec3 cloud = max(texel(place * 0.4 + fract(time * 0.003)) - 0.38, 0.0);
  return vec3(0.55, 0.1, 0.5) * cloud.x * cloud.y * 3.0 + vec3(0.05, 0.2, 0.5) * cloud.z;
}
