// A twist that weakens with distance. The angle stays below pi, where GLSL gives sin and cos a precision.
vec3 shade(vec2 place) {
  vec2 offset = place - pointer;
  real angle = (2.2 + 0.9 * sine) * exp(-14.0 * dot(offset, offset));
  return backdrop(pointer + offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle));
}
