// Passes on a position, and `uv`, which runs from 0 to 1 across the viewport.
ATTRIBUTE vec4 position;
VARYING vec2 uv;

void main() {
  uv = position.xy * 0.5 + 0.5;
  gl_Position = position;
#ifdef RELAY
  RELAY  // See relay.hpp.
#endif
}
