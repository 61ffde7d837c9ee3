#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/reference/diffusion.hpp"
#include "core/reference/life.hpp"
#include "core/reference/life_bits.hpp"

namespace glproof::reference {
namespace {

template <class Cell>
using Rows = std::vector<std::vector<Cell>>;

template <class Cell>
Rows<Cell> rows_of(const Torus<Cell>& torus) {
  Rows<Cell> rows;
  rows.reserve(torus.size.height);
  for (int y = 0; y < torus.size.height; ++y) rows.push_back(torus.row(y));
  return rows;
}

/// Conway's rule as it is usually stated.
Rows<std::uint8_t> by_the_book(const Rows<std::uint8_t>& cells) {
  const int height = static_cast<int>(cells.size());
  const int width = static_cast<int>(cells[0].size());
  auto next = cells;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      int neighbours = -cells[y][x];
      for (int i = 0; i < 9; ++i) neighbours += cells[wrapped(y + i / 3 - 1, height)][wrapped(x + i % 3 - 1, width)];
      next[y][x] = neighbours == 3 || (neighbours == 2 && cells[y][x] != 0);
    }
  }
  return next;
}

TEST(LifeAnswer, FollowsConwaysRuleAtAnySize) {
  for (int trial = 0; trial < 24; ++trial) {
    const Size size{static_cast<int>(noise(trial, 0, 0) % 140) + 1, static_cast<int>(noise(trial, 1, 0) % 12) + 1};
    Life life(size);
    for (const int generation : {0, 1, 31, 5}) {
      ASSERT_EQ(rows_of(life.at(generation + 1)), by_the_book(rows_of(life.at(generation))))
          << size.width << "x" << size.height;
    }
  }
}

TEST(LifeAnswer, AFoldedTorusFollowsTheRuleUpToItsHorizon) {
  for (const Size size : {Size{2003, 17}, Size{17, 2003}}) {
    Life life(size);
    ASSERT_LT(life.at(0).model().area(), size.area());
    for (const int generation : {0, 200, Life::longest_horizon - 1}) {
      ASSERT_EQ(rows_of(life.at(generation + 1)), by_the_book(rows_of(life.at(generation))));
    }
  }
}

TEST(LifeAnswer, NoGenerationRepeatsWithinTwiceTheHorizon) {
  for (const Size size : {Size{40, 40}, Size{37, 23}, Size{8, 8}}) {
    Life life(size);
    std::set<std::vector<std::uint8_t>> seen;
    for (int generation = 0; generation <= 2 * life.horizon(); ++generation) {
      ASSERT_TRUE(seen.insert(life.at(generation).cells).second);
    }
  }
  EXPECT_EQ(Life({40, 40}).horizon(), Life::longest_horizon / 2);
}

TEST(Fold, ATwinHasTheSameSurroundings) {
  for (int trial = 0; trial < 200; ++trial) {
    const int length = static_cast<int>(noise(trial, 0, 1) % 500) + 1;
    const int reach = static_cast<int>(noise(trial, 1, 1) % 40);
    const Fold fold(length, reach);
    for (int position = 0; position < length; ++position) {
      for (const int offset : {-reach, 0, reach}) {
        ASSERT_EQ(fold.in_tile(wrapped(position + offset, length)),
                  fold.in_tile(wrapped(fold.twin(position) + offset, fold.model_length())));
      }
    }
  }
}

TEST(QuadGrid, HoldsEachCellAndFindsEachWrongOne) {
  constexpr int generation = 9;
  for (const int width : {5, 113, 2003}) {
    const auto cells = Life({width, 9}).at(generation);
    const QuadLayout layout(width, 112);
    const QuadGrid grid(cells, layout, generation);
    const auto row = cells.row(3);
    for (int x = 0; x < width; ++x) {
      Quad quad = grid.at(x / 112, 3);
      const int cell = x % 112;
      ASSERT_EQ(is_alive(quad, cell), row[(x + generation) % width] != 0);
      ASSERT_EQ(grid.first_difference(x / 112, 3, quad), -1);
      quad[cell % 4] ^= 1U << cell / 4;
      ASSERT_EQ(grid.first_difference(x / 112, 3, quad), cell);
    }
  }
}

TEST(DiffusionAnswer, ConservesHeatAndAgreesWithTheUnfoldedTorus) {
  constexpr int horizon = 8;
  Diffusion diffusion({301, 7}, heat_stencil, horizon);
  ASSERT_LT(diffusion.at(0).model().width, 301);
  const auto total = [&](int step) {
    double sum = 0;
    for (const auto& row : rows_of(diffusion.at(step))) sum = std::accumulate(row.begin(), row.end(), sum);
    return sum;
  };
  EXPECT_NEAR(total(horizon), total(0), 1e-9);
  const auto before = rows_of(diffusion.at(horizon - 1));
  const auto after = rows_of(diffusion.at(horizon));
  for (int x = 0; x < 301; ++x) {
    const double laplacian =
        before[2][x] + before[4][x] + before[3][(x + 1) % 301] + before[3][(x + 300) % 301] - 4 * before[3][x];
    ASSERT_NEAR(after[3][x], before[3][x] + 0.2 * laplacian, 1e-12);
  }
}

}  // namespace
}  // namespace glproof::reference
