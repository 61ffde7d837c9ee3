// The flow carries the dye, and each nozzle adds its own.
#include "common.glsl"
uniform sampler2D dye;

void main() {
  vec3 ink = texture2D(dye, upstream()).rgb;
  ink = mix(ink, vec3(1.0, 0.4, 0.1), nozzle(west));
  ink = mix(ink, vec3(0.1, 0.5, 1.0), nozzle(east));
  gl_FragColor = vec4(ink, 1.0);
}
