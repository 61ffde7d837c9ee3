// coral.frag with a nine-point Laplacian, which grows rounder shapes.
const float feed = 0.0545, kill = 0.062;

vec2 at(vec2 pixel) { return texture(iChannel0, pixel / iResolution.xy).rg; }

void mainImage(out vec4 color, in vec2 pixel) {
  vec2 here = at(pixel);
  vec2 around = at(pixel + vec2(1, 0)) + at(pixel - vec2(1, 0)) + at(pixel + vec2(0, 1)) + at(pixel - vec2(0, 1));
  vec2 corners = at(pixel + vec2(1, 1)) + at(pixel - vec2(1, 1)) + at(pixel + vec2(1, -1)) + at(pixel - vec2(1, -1));
  float eaten = here.r * here.g * here.g;
  vec2 next = here + vec2(0.2, 0.1) * (4.0 * around + corners - 20.0 * here) / 6.0;
  next += vec2(feed * (1.0 - here.r) - eaten, eaten - (feed + kill) * here.g);
  if (iFrame == 0) next = length(mod(pixel, 64.0) - 32.0) < 6.0 ? vec2(0.5) : vec2(1.0, 0.0);
  color = vec4(next, 0.0, 1.0);
}
