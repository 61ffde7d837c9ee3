// The image at a place: scaled to cover the picture, and mirrored beyond its edges.
vec3 backdrop(vec2 place) {
  real scale = max(resolution.x / image_size.x, resolution.y / image_size.y);
  vec2 uv = 0.5 + place * resolution.y / (image_size * scale);
  return texel(1.0 - abs(1.0 - mod(uv, 2.0)));
}
