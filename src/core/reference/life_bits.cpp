#include "core/reference/life_bits.hpp"

#include "core/reference/life.hpp"

namespace glproof::reference {
namespace {

Quad first_cells(int count) {
  Quad mask{};
  for (int cell = 0; cell < count; ++cell) mask[cell % 4] |= 1U << cell / 4;
  return mask;
}

}  // namespace

QuadGrid::QuadGrid(const Torus<std::uint8_t>& cells, QuadLayout layout, int generation)
    : layout_(layout),
      width_(cells.size.width),
      generation_(generation),
      mask_(first_cells(layout.owned)),
      last_mask_(first_cells(layout.last_owned)) {
  const Size model = cells.model();
  for (int y = 0; y < cells.size.height; ++y) rows_.push_back(cells.down.twin(y) * layout.columns);
  std::vector<int> starts(layout.columns);
  for (int column = 0; column < layout.columns; ++column) {
    starts[column] = cells.across.twin(x_of(column, 0));
  }

  // words[x] is every fourth cell from x on, so that four words side by side are the quad that starts there.
  std::vector<std::uint32_t> words(model.width + Life::contiguous_cells + 4);
  quads_.reserve(layout.columns * model.height);
  for (int y = 0; y < model.height; ++y) {
    const auto row = cells.model_row(y);
    for (int x = model.width + Life::contiguous_cells - 1; x >= 0; --x) {
      words[x] = words[x + 4] << 1 | row[x < model.width ? x : x % model.width];
    }
    for (const int x : starts) quads_.push_back({words[x], words[x + 1], words[x + 2], words[x + 3]});
  }
}

int QuadGrid::first_cell(const Quad& quad) {
  int cell = 0;
  while (!is_alive(quad, cell)) ++cell;
  return cell;
}

}  // namespace glproof::reference
