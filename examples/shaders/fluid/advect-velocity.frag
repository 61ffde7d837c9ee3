// The flow carries itself along, and two swaying nozzles push it.
#include "common.glsl"

void main() {
  vec2 flow = texture2D(velocity, upstream()).xy;
  flow = mix(flow, vec2(1.2, 0.5 * sin(7.0 * time)), nozzle(west));
  flow = mix(flow, vec2(-1.2, 0.5 * cos(5.0 * time)), nozzle(east));
  gl_FragColor = vec4(flow, 0.0, 1.0);
}
