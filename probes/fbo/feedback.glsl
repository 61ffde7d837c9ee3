// Adds a tenth to the texel that it is about to overwrite.
uniform sampler2D itself;
VARYING vec2 uv;

void main() { fragment = TEXTURE(itself, uv) + 25.0 / 255.0; }
