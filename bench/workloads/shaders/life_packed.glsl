// One generation of Life, 128 cells a texel. Follows life_bits.glsl.
uniform usampler2D state;  // It repeats, which closes the torus. Sampling is quicker than texelFetch on llvmpipe, too.
uniform vec2 texel;
VARYING vec2 uv;

Row row_at(float y, Seam seam) {
  uvec2 beyond;
  uvec4 own = textureLod(state, vec2(uv.x, y), 0.0), right = textureLod(state, vec2(uv.x + texel.x, y), 0.0);
  uvec4 cells = joined(own, right, seam, beyond);
  return summed(cells, beyond);
}

void main() {
  Seam seam = seam_of(uv.x + texel.x > 1.0);
  Row above = row_at(uv.y - texel.y, seam), middle = row_at(uv.y, seam), below = row_at(uv.y + texel.y, seam);
  uvec4 cells;
  for (int j = 0; j < 4; ++j) cells[j] = next_word(above, middle, below, j);
  fragment = cells;
}
