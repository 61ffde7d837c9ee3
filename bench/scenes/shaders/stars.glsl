// Point sprites that fly at the viewer. A shape is 0 for a disc, 1 for a star and 2 for a lit sphere. Each is clear
// from its unit circle out, and fades before its centre leaves the picture, where GL may or may not clip it.

// From a seed in the unit cube: the place, the width in pixels, and the opacity.
vec4 sprite_of(vec3 seed, real shape, real widest) {
  real depth = fract(seed.z - time * 0.04), range = 0.1 + depth;
  vec2 corner = 0.5 * resolution / resolution.y;
  vec2 place = (2.0 * vec2(seed) - 1.0) * corner * 0.7 / range;
  vec2 inside = smoothstep(0.01, 0.06, corner - abs(place));
  real width = (0.004 + 0.011 * shape) * max(resolution.y, 400.0) / range;
  real opacity = inside.x * inside.y * smoothstep(0.0, 0.05, depth) * (1.0 - smoothstep(0.85, 1.0, depth));
  return vec4(place, min(max(width, 4.0), widest), opacity);
}

vec3 tint_of(vec3 seed) { return mix(vec3(1.0, 0.7, 0.45), vec3(0.6, 0.8, 1.0), fract(64.0 * seed.z)); }

#ifndef VERTEX_SHADER
// Premultiplied. `coordinate` is gl_PointCoord, whose y runs down.
vec4 shape_at(vec2 coordinate, real shape, vec3 tint) {
  vec2 offset = vec2(2.0, -2.0) * (coordinate - 0.5);
  real radius = length(offset);
  vec3 normal = vec3(offset, sqrt(max(1.0 - radius * radius, 0.01)));
  vec3 ground = texel(vec2(tint) + 0.1 * offset);
  if (shape < 0.5) return vec4(tint * (1.0 - smoothstep(0.3, 1.0, radius)), 0.0);
  if (shape < 1.5) return vec4(tint * max(1.0 - radius, 0.0) * 1.2 / (1.0 + 70.0 * abs(offset.x * offset.y)), 0.0);
  real light = 0.08 + max(dot(normal, vec3(-0.6, 0.6, 0.53)), 0.0);
  return vec4(tint * (0.25 + ground * 0.9) * light, 1.0) * (1.0 - smoothstep(0.88, 1.0, radius));
}
#endif

#if defined(VERTEX_SHADER) || defined(FRAGMENT_SHADER)
uniform real drawn_shape;
VARYING vec4 paint;
#endif

#ifdef VERTEX_SHADER
uniform real widest_point;
void main() {
  vec4 sprite = sprite_of(position.xyz, drawn_shape, widest_point);
  paint = vec4(tint_of(position.xyz), sprite.w);
  gl_Position = to_clip_space(sprite.xy, 0.0);
  gl_PointSize = sprite.z;
}
#elif defined(FRAGMENT_SHADER)
void main() { fragment = shape_at(gl_PointCoord, drawn_shape, paint.rgb) * paint.a; }
#endif
