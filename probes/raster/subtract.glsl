// One pass of a fade.
uniform sampler2D previous;
uniform float step_size;

void main() {
  COMPILE_ONCE
  fragment = TEXTURE(previous, vec2(0.5)) - step_size;
}
