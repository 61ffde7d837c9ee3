// One generation of Life, 128 cells a texel. Follows life_bits.glsl.
uniform usampler2D state;
uniform ivec2 texels;

Row row_at(int x, int y) {
  Seam seam = seam_of(x + 1 == texels.x);
  uvec4 own = texelFetch(state, ivec2(x, y), 0), right = texelFetch(state, ivec2(seam.is_last ? 0 : x + 1, y), 0);
  uvec2 beyond;
  uvec4 cells = joined(own, right, seam, beyond);
  return summed(cells, beyond);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Row above = row_at(at.x, (at.y == 0 ? texels.y : at.y) - 1);
  Row middle = row_at(at.x, at.y);
  Row below = row_at(at.x, at.y + 1 == texels.y ? 0 : at.y + 1);
  uvec4 cells;
  for (int j = 0; j < 4; ++j) cells[j] = next_word(above, middle, below, j);
  fragment = cells;
}
