// One colour, of the type OUTPUT.
uniform OUTPUT color;

void main() { fragment = color; }
