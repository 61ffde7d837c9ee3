#include "core/reference/life.hpp"

#include <array>
#include <cstring>
#include <iterator>
#include <set>
#include <utility>

namespace glproof::reference {
namespace {

using Word = std::uint64_t;

int words_for(int cells) { return (cells + 63) / 64; }

struct TwoBits {
  Word low, high;
};

TwoBits add_bits(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// Counts, for each cell of a row, the living among itself and its two neighbours in the row.
void count_in_row(const Word* row, int width, std::vector<TwoBits>& counts) {
  const int last = words_for(width) - 1;
  const int last_bit = (width - 1) % 64;
  Word from_west = row[last] >> last_bit;
  for (int i = 0; i <= last; ++i) {
    const Word from_east = i < last ? row[i + 1] << 63 : (row[0] & 1) << last_bit;
    counts[i] = add_bits(row[i] << 1 | from_west, row[i], row[i] >> 1 | from_east);
    from_west = row[i] >> 63;
  }
}

std::vector<Word> next_generation(const std::vector<Word>& cells, Size size) {
  const int words = words_for(size.width);
  const auto row = [&](int y) { return &cells[wrapped(y, size.height) * words]; };
  std::vector<Word> next(cells.size());
  std::vector<TwoBits> above(words), middle(words), below(words);
  count_in_row(row(-1), size.width, middle);
  count_in_row(row(0), size.width, below);
  for (int y = 0; y < size.height; ++y) {
    above.swap(middle);
    middle.swap(below);
    count_in_row(row(y + 1), size.width, below);
    for (int i = 0; i < words; ++i) {
      const auto [one, carry] = add_bits(above[i].low, middle[i].low, below[i].low);
      const auto [twos, fours] = add_bits(above[i].high, middle[i].high, below[i].high);
      const Word two = twos ^ carry;
      const Word four = fours ^ (twos & carry);
      // The count includes the cell itself. Eight and nine wrap to zero and one, which die as well.
      next[y * words + i] = (one & two & ~four) | (~one & ~two & four & cells[y * words + i]);
    }
    next[y * words + words - 1] &= ~Word{0} >> (words * 64 - size.width);
  }
  return next;
}

/// The bits of each byte, as eight cells.
constexpr auto cells_of_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int bit = 0; bit < 8; ++bit) table[byte][bit] = byte >> bit & 1;
  }
  return table;
}();

}  // namespace

Life::Life(Size size) : shape_(size, {longest_horizon + contiguous_cells, longest_horizon}) {
  // A soup with this much room is still boiling long after the horizon; a smaller one has to be chosen.
  constexpr int roomy = 128;
  constexpr int soups_to_try = 16;
  known_[0] = soup(0);
  if (std::min(size.width, size.height) >= roomy) return;
  horizon_ = 0;
  for (int salt = 0; salt < soups_to_try && horizon_ < longest_horizon; ++salt) {
    if (const int lively = generations_before_a_repeat(soup(salt)); lively > horizon_) {
      horizon_ = lively;
      known_[0] = soup(salt);
    }
  }
  horizon_ /= 2;
}

Life::Bits Life::soup(int salt) const {
  const Size model = shape_.model();
  const int words = words_for(model.width);
  Bits bits(words * model.height);
  std::vector<Word> tile_row(words);
  for (int y = 0; y < model.height; ++y) {
    for (int i = 0; i < words; ++i) tile_row[i] = noise(i, shape_.down.in_tile(y), salt);
    for (int x = 0; x < model.width; ++x) {
      const unsigned from = shape_.across.in_tile(x);
      bits[y * words + x / 64] |= (tile_row[from / 64] >> from % 64 & 1) << x % 64;
    }
  }
  return bits;
}

int Life::generations_before_a_repeat(Bits bits) const {
  std::set<Bits> seen;
  while (std::ssize(seen) <= longest_horizon && seen.insert(bits).second) bits = next_generation(bits, shape_.model());
  return static_cast<int>(seen.size()) - 1;
}

Torus<std::uint8_t> Life::at(int generation) {
  constexpr int between_checkpoints = 32;
  const Size model = shape_.model();
  auto [reached, bits] = *std::prev(known_.upper_bound(generation));
  for (int next = reached + 1; next <= generation; ++next) {
    bits = next_generation(bits, model);
    if (next % between_checkpoints == 0) known_[next] = bits;
  }
  Torus<std::uint8_t> state = shape_;
  const int words = words_for(model.width);
  std::vector<std::uint8_t> row(words * 64);
  for (int y = 0; y < model.height; ++y) {
    for (int byte = 0; byte < words * 8; ++byte) {
      std::memcpy(&row[byte * 8], cells_of_byte[bits[y * words + byte / 8] >> byte % 8 * 8 & 255].data(), 8);
    }
    std::copy_n(row.begin(), model.width, state.model_row(y).begin());
  }
  return state;
}

}  // namespace glproof::reference
