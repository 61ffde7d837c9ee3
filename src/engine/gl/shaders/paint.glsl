// Paints the uniform `color`, of the type OUTPUT.
void main() {
  COMPILE_ONCE
  fragment = color;
}
