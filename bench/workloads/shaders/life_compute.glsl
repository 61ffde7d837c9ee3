// GENERATIONS steps of Life in one pass over memory. Follows life_bits.glsl; life_settings.hpp explains the settings.
//
// An invocation walks down a strip of one column of quads. It keeps the last two rows of every generation, so each
// row that it loads yields one row of each later generation, and only the last of those is stored.
layout(local_size_x = LANES) in;

#if FETCH_TEXELS
layout(binding = 0) uniform highp usamplerBuffer source;
#define LOAD(index) texelFetch(source, index)
#else
layout(std430, binding = 0) restrict readonly buffer Source { uvec4 source[]; };
#define LOAD(index) source[index]
#endif
layout(std430, binding = 1) restrict writeonly buffer Target { uvec4 target[]; };

uniform ivec2 quads;    // Columns and rows of the whole grid.
uniform ivec2 stride;   // From a quad to the one on its right, and to the one below.
uniform ivec4 band;     // The first column and row to compute, and the ones past the last. `target` starts there.
uniform int strip_rows;

// Loops are unrolled most reliably when they run over a whole array, hence an array of pairs.
struct Pair {
  uvec4 upper, lower;
};
const int PAIRS = UNROLL / 2;

int x, y;
Seam seam;

uvec4 load_next_row() {
  uvec4 cells = LOAD(y * stride.y + x * stride.x);
#if !SHUFFLE
  // The spare bits take the cells that the generations will use up.
  uvec2 unused;
  cells = joined(cells, LOAD(y * stride.y + (seam.is_last ? 0 : x + 1) * stride.x), seam, unused);
#endif
  y = y + 1 == quads.y ? 0 : y + 1;
  return cells;
}

Row row_of(uvec4 cells) {
#if SHUFFLE
  return summed(cells, subgroupShuffleDown(cells.xy, 1u));
#else
  return summed(cells, uvec2(0));
#endif
}

void main() {
  // With shuffles, the last lane and one more column a strip are there only to feed the lanes on their left.
  int group = int(gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x);
#if SHUFFLE
  int lane = int(gl_SubgroupInvocationID);
#else
  int lane = int(gl_LocalInvocationID.x);
#endif
  int task = group * (LANES - SHUFFLE) + lane, tasks_across = band.z - band.x + SHUFFLE;
  int column = band.x + task % tasks_across, top = band.y + task / tasks_across * strip_rows;
  int bottom = column < band.z && lane < LANES - SHUFFLE ? min(top + strip_rows, band.w) : top;
  int first_stored = (column - band.x) * stride.x + (top - band.y) * stride.y;
  x = column % quads.x;
  y = (top + (quads.y - 1) * GENERATIONS) % quads.y;
  seam = seam_of(x + 1 == quads.x);

  Row above[GENERATIONS], middle[GENERATIONS];
  for (int g = 0; g < GENERATIONS; ++g) above[g] = middle[g] = summed(uvec4(0), uvec2(0));
#if PREFETCH
  uvec4 fetched = load_next_row();
#endif

  for (int row = -2 * GENERATIONS; row < strip_rows; row += UNROLL) {
    Pair pairs[PAIRS];
    for (int p = 0; p < PAIRS; ++p) {
#if PREFETCH
      pairs[p].upper = fetched;
      pairs[p].lower = load_next_row();
      fetched = load_next_row();
#else
      pairs[p].upper = load_next_row();
      pairs[p].lower = load_next_row();
#endif
    }
    for (int g = 0; g < GENERATIONS; ++g) {
#if KEEP_SUMS
      Row a = above[g], b = middle[g];
#else
      Row a = row_of(above[g].cells), b = row_of(middle[g].cells);
#endif
      for (int p = 0; p < PAIRS; ++p) {
        Row c = row_of(pairs[p].upper), d = row_of(pairs[p].lower);
        // Word by word, which keeps few values alive at once.
        for (int j = 0; j < 4; ++j) {
          pairs[p].upper[j] = next_word(a, b, c, j);
          pairs[p].lower[j] = next_word(d, c, b, j);
        }
        a = c;
        b = d;
      }
      above[g] = a;
      middle[g] = b;
    }
    for (int p = 0; p < PAIRS; ++p) {
      int upper = row + 2 * p, lower = upper + 1;
      if (upper >= 0 && top + upper < bottom) target[first_stored + upper * stride.y] = pairs[p].upper;
      if (upper >= 0 && top + lower < bottom) target[first_stored + lower * stride.y] = pairs[p].lower;
    }
  }
}
