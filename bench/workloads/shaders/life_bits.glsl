// Life on 128 cells at once, for the packed and compute paths. reference/life_bits.hpp is the other half.
//
// A quad is a uvec4 of interleaved cells: bit k of word j is cell 4k + j, so most neighbours are the same bit of the
// next word. A new cell is written over its left neighbour. The grid then slides left by one cell a generation, and
// a quad needs cells from its right only, which saves a third of the loads.
//
// The host defines GATE_INPUTS; OWNED, the cells that belong to a column; and LAST_TURN, which is last_owned % 4.
uniform int last_owned;

// Where in each word a column's own cells end.
struct Seam {
  bool is_last;
  uvec4 bits, spare;
};

Seam seam_of(bool is_last) {
  uvec4 bits = (uvec4(3, 2, 1, 0) + uint(is_last ? last_owned : OWNED)) >> 2;
  // A shift by 32 is undefined, so this one is taken in halves.
  return Seam(is_last, bits & 31u, ~uvec4(0) << (bits >> 1) << ((bits + 1u) >> 1));
}

// The cells of `own`, continued by those of `right`. `beyond` gets cells 128 and 129 in its lowest bits.
uvec4 joined(uvec4 own, uvec4 right, Seam seam, out uvec2 beyond) {
#if LAST_TURN == 1
  right = seam.is_last ? right.wxyz : right;
#elif LAST_TURN == 2
  right = seam.is_last ? right.zwxy : right;
#elif LAST_TURN == 3
  right = seam.is_last ? right.yzwx : right;
#endif
  beyond = right.xy >> ((32u - seam.bits.xy) & 31u);
  return (own & ~seam.spare) | ((right << seam.bits) & seam.spare);
}

// A row: its cells, the cell to the right of each, and the two-bit sum of the three that start at each.
struct Row {
  uvec4 cells, centre, ones, twos;
};

// NVIDIA's compiler turns these spellings, and not all others, into one instruction each.
#define XOR3(a, b, c) ((a) ^ ((b) ^ (c)))
#define MAJORITY(a, b, c) ((((a) ^ (b)) & ((a) ^ (c))) ^ (a))

Row summed(uvec4 cells, uvec2 beyond) {
  uvec2 shifted = (cells.xy >> 1) | (beyond << 31);
  uvec4 centre = uvec4(cells.yzw, shifted.x), right = uvec4(cells.zw, shifted);
#if GATE_INPUTS == 3
  return Row(cells, centre, XOR3(cells, centre, right), MAJORITY(cells, centre, right));
#else
  // Two sums side by side have two cells in common, which are added once.
  uvec4 either = (centre ^ right).xxzz, both = (centre & right).xxzz, third = uvec4(cells.xwz, shifted.y);
  return Row(cells, centre, either ^ third, (either & third) | both);
#endif
}

// Word j of the middle row's next generation. A cell lives if its 3x3 block holds three, or four and it was alive.
uint next_word(Row far, Row middle, Row near, int j) {
#if GATE_INPUTS == 3
  // The block holds x0 + 2 (x1 + y1) + 4 y2.
  uint x0 = XOR3(far.ones[j], middle.ones[j], near.ones[j]), x1 = MAJORITY(far.ones[j], middle.ones[j], near.ones[j]);
  uint y1 = XOR3(far.twos[j], middle.twos[j], near.twos[j]), y2 = MAJORITY(far.twos[j], middle.twos[j], near.twos[j]);
  uint p = (x1 ^ y1) | (x1 & y2), q = ((y2 ^ middle.centre[j]) & x0) ^ middle.centre[j];
  return (x0 ^ q) & (p ^ q);
#else
  // Three and four are the counts whose half, rounded up, is two. The first seven gates halve the sum of `middle` and
  // `near`. They are the same for the row `near`, so the compiler computes them once for the two rows.
  uint one_two = middle.twos[j] ^ near.twos[j], any_one = middle.ones[j] | near.ones[j];
  uint half_low = one_two ^ any_one, half_high = (middle.twos[j] & near.twos[j]) ^ (one_two & any_one);
  uint odd = (middle.ones[j] ^ near.ones[j]) ^ far.ones[j];
  uint half_is_odd = half_low ^ (far.twos[j] ^ (odd & far.ones[j]));
  uint half_is_two = (half_high ^ (half_low | far.twos[j])) & ~half_is_odd;
  return half_is_two & (odd | middle.centre[j]);
#endif
}
