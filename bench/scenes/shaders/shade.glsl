// Follows a file that defines `vec3 shade(vec2 place)`.
VARYING vec2 uv;

void main() { fragment = vec4(shade(centred(uv * resolution)), 1.0); }
