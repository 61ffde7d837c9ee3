// Taking the pressure's slope from the flow leaves it with no sources and no sinks.
#include "common.glsl"
uniform sampler2D pressure;

void main() {
  vec2 slope = 0.5 * vec2(texture2D(pressure, right).x - texture2D(pressure, left).x,
                          texture2D(pressure, above).x - texture2D(pressure, below).x);
  gl_FragColor = vec4(texture2D(velocity, here).xy - slope, 0.0, 1.0);
}
