// One filtered fetch a pixel. Alpha counts the passes, so that each depends on the last.
uniform sampler2D state, stripes;
uniform vec2 scale, offset;
VARYING vec2 uv;

void main() { fragment = vec4(TEXTURE(stripes, uv * scale + offset).rgb, TEXTURE(state, uv).a + 1.0 / 255.0); }
