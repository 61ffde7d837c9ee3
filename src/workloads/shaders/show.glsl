// Shows the part of a texture from its origin to `extent`.
uniform sampler2D state;
uniform vec2 extent;
VARYING vec2 uv;

void main() { fragment = TEXTURE(state, uv * extent); }
