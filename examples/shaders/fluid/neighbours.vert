// The place from 0 to 1, and the places one cell of the flow's grid to each side.
attribute vec2 position;
uniform vec2 cell;
varying vec2 here, left, right, below, above;

void main() {
  here = position * 0.5 + 0.5;
  left = here - vec2(cell.x, 0.0);
  right = here + vec2(cell.x, 0.0);
  below = here - vec2(0.0, cell.y);
  above = here + vec2(0.0, cell.y);
  gl_Position = vec4(position, 0.0, 1.0);
}
