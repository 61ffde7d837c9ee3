#pragma once

#include <algorithm>
#include <array>

#include "bench/workloads/life_settings.hpp"
#include "core/reference/life_bits.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::workloads {

/// How quads lie in a buffer. A line is what lies together in memory: a row of quads, or a column.
struct BufferLines {
  int count;
  int length, stride;  ///< In quads.
  int per_block;       ///< As many lines as one storage block can hold.

  [[nodiscard]] GLintptr bytes_of(int lines) const { return GLintptr{lines} * stride * sizeof(reference::Quad); }

  /// Calls `action(first_line, lines)` for each block.
  template <class Action>
  void for_each_block(Action action) const {
    for (int line = 0; line < count; line += per_block) action(line, std::min(per_block, count - line));
  }
};

/// life_compute.glsl at given settings, and the two buffers that it works between.
class LifeKernel {
 public:
  struct Storage {
    gl::Buffer buffer;
    gl::Texture view;  ///< For `fetch_texels`.
  };

  /// Throws gl::Unsupported or gl::Unavailable if the settings do not suit the device or the size.
  LifeKernel(Resources& resources, Size size, const LifeSettings& settings);

  [[nodiscard]] const LifeSettings& settings() const { return settings_; }
  [[nodiscard]] const BufferLines& lines() const { return lines_; }
  [[nodiscard]] double buffer_bytes() const { return static_cast<double>(lines_.bytes_of(lines_.count)); }

  /// What the buffers should hold so many passes after the seed.
  [[nodiscard]] reference::QuadGrid answer(reference::Life& life, int passes) const;

  /// The one setting that needs no new program or buffers.
  void set_rows(int rows) { settings_.rows = rows; }

  /// Fills both buffers, so that neither keeps an earlier answer.
  void load(const reference::QuadGrid& grid);

  void run(int passes);

  /// Throws gl::Wrong at the first wrong cell.
  void expect(const reference::QuadGrid& grid) const;

  /// What the next pass will read.
  [[nodiscard]] const Storage& newest() const { return seed_ != nullptr ? *seed_ : storage_[newest_]; }

  /// Puts a new buffer in its place.
  Storage take_newest();

  /// Makes the next pass read `seed` where it lies.
  void restart_from(const Storage& seed);

 private:
  void require_support(const Resources& resources) const;
  [[nodiscard]] Storage make_storage() const;
  void dispatch(int first_line, int lines) const;

  /// Calls `action(first_line, lines)` for parts of the buffer small enough to copy.
  template <class Action>
  void in_parts(Action action) const;

  /// Calls `action(column, y, index)` for each quad of those lines, in the order of memory.
  template <class Action>
  void for_each_quad(int first_line, int lines, Action action) const;

  LifeSettings settings_;
  reference::QuadLayout layout_;
  Size quads_;
  BufferLines lines_;
  const gl::Program* program_ = nullptr;
  std::array<Storage, 2> storage_;
  const Storage* seed_ = nullptr;
  int newest_ = 0;
};

}  // namespace glproof::workloads
