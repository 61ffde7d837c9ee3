uniform vec4 color;

void main() { fragment = color; }
