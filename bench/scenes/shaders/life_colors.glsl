// The living are pale, and trails blue. No channel falls as the value rises.
vec3 color_of(real value) { return value > 0.5 ? vec3(1.0, 0.95, 0.8) : vec3(0.05, 0.06, 0.1) + value * vec3(0.15, 0.6, 1.2); }

#ifdef FRAGMENT_SHADER
VARYING vec2 uv;
uniform sampler2D state;
void main() { fragment = vec4(color_of(TEXTURE(state, uv).r), 1.0); }
#endif
