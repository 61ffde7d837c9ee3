#pragma once

#include <array>

#include "bench/workloads/life_settings.hpp"
#include "core/reference/life_bits.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::workloads {

/// life_compute.glsl at given settings, and the two buffers that it works between.
class LifeKernel {
 public:
  /// Throws EarlyVerdict if the settings do not suit the device or the size.
  LifeKernel(Resources& resources, Size size, const LifeSettings& settings);

  [[nodiscard]] const LifeSettings& settings() const { return settings_; }
  [[nodiscard]] const reference::QuadLayout& layout() const { return layout_; }
  [[nodiscard]] double buffer_bytes() const { return static_cast<double>(bytes_of(lines_)); }

  /// The one setting that needs no new program or buffers.
  void set_rows(int rows) { settings_.rows = rows; }

  /// Fills both buffers, so that neither keeps an earlier answer.
  void load(const reference::QuadGrid& grid);

  void run(int passes);

  /// Throws EarlyVerdict at the first wrong cell.
  void expect(const reference::QuadGrid& grid) const;

 private:
  void require_support(const Resources& resources) const;
  void dispatch(int first_line, int lines) const;

  /// Calls `action(first_line, lines)` for parts of the buffer small enough to copy.
  template <class Action>
  void in_parts(Action action) const;

  /// Calls `action(column, y, index)` for each quad of those lines, in the order of memory.
  template <class Action>
  void for_each_quad(int first_line, int lines, Action action) const;

  [[nodiscard]] GLintptr bytes_of(int lines) const { return GLintptr{lines} * line_stride_ * sizeof(reference::Quad); }

  LifeSettings settings_;
  reference::QuadLayout layout_;
  Size quads_;
  // A line is what lies together in memory: a row of quads, or a column.
  int lines_, line_length_, line_stride_;
  int lines_per_dispatch_ = 0;
  const gl::Program* program_ = nullptr;
  std::array<gl::Buffer, 2> buffers_;
  std::array<gl::Texture, 2> views_;
  int newest_ = 0;
};

}  // namespace glproof::workloads
