// How much more flows out of a cell than into it.
#include "common.glsl"

void main() {
  float across = texture2D(velocity, right).x - texture2D(velocity, left).x;
  float up = texture2D(velocity, above).y - texture2D(velocity, below).y;
  gl_FragColor = vec4(0.5 * (across + up), 0.0, 0.0, 1.0);
}
