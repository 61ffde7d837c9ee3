// One Jacobi step towards the pressure that would cancel the divergence. It goes on from the last frame's.
#include "common.glsl"
uniform sampler2D pressure, divergence;

void main() {
  float around = texture2D(pressure, left).x + texture2D(pressure, right).x + texture2D(pressure, below).x +
                 texture2D(pressure, above).x;
  gl_FragColor = vec4(0.25 * (around - texture2D(divergence, here).x), 0.0, 0.0, 1.0);
}
