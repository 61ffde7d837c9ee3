// A striped planet, number 0, and a moon, number 1, that passes before and behind it. The view is along -z.

// The centre and the radius.
vec4 ball(real number) { return mix(vec4(0.0, 0.0, 0.0, 0.36), vec4(0.52 * cosine, 0.17 * (cosine - sine), 0.52 * sine, 0.1), number); }

vec3 lit(vec3 normal, real number) {
  vec3 light = normalize(vec3(-0.5, 0.6, 0.62));
  real turned = normal.x * cosine + normal.z * sine;
  real stripe = smoothstep(0.35, 0.65, abs(2.0 * fract(0.8 * turned + 1.6 * normal.y) - 1.0));
  vec3 paint = mix(mix(vec3(0.1, 0.35, 0.9), vec3(0.2, 0.8, 0.75), stripe), vec3(0.95, 0.6, 0.25), number);
  real gloss = pow(max(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0))), 1e-3), 32.0);
  return paint * (0.15 + 0.85 * max(dot(normal, light), 0.0)) + 0.6 * gloss;
}

#if defined(VERTEX_SHADER) || defined(FRAGMENT_SHADER)
uniform real drawn_ball;
VARYING vec3 outwards;
#endif

#ifdef VERTEX_SHADER
void main() {
  vec3 place = ball(drawn_ball).xyz + position.xyz * ball(drawn_ball).w;
  outwards = position.xyz;
  gl_Position = to_clip_space(place.xy, -place.z);
}
#elif defined(FRAGMENT_SHADER)
void main() { fragment = vec4(lit(normalize(outwards), drawn_ball), 1.0); }
#endif
