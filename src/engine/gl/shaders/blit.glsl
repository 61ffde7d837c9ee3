// Shows a window of a texture.
uniform sampler2D image;
uniform vec4 window;  // origin and extent in texture coordinates
VARYING vec2 uv;

void main() { fragment = TEXTURE(image, window.xy + uv * window.zw); }
