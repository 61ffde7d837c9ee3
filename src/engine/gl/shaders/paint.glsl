// One colour, of the type OUTPUT.
uniform OUTPUT color;

void main() {
  COMPILE_ONCE
  fragment = color;
}
