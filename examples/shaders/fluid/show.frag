// The dye over dark water.
#include "common.glsl"
uniform sampler2D ink;

void main() { gl_FragColor = vec4(vec3(0.02, 0.03, 0.06) + 0.9 * texture2D(ink, here).rgb, 1.0); }
