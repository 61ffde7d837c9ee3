#include "bench/workloads/life_kernel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "bench/workloads/life.hpp"
#include "bench/workloads/mapping.hpp"
#include "embedded/life_bits_glsl.hpp"
#include "embedded/life_compute_glsl.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {
namespace {

using reference::Quad;

/// A storage block may start at any multiple of 256 bytes, and so at any multiple of this many lines.
constexpr int aligned_lines = 16;

std::int64_t integer_limit(GLenum name) {
  GLint64 value = 0;
  glGetInteger64v(name, &value);
  return value;
}

int divided_up(std::int64_t total, int part) { return static_cast<int>((total + part - 1) / part); }

/// Lanes walk down several columns at once. An odd multiple of 256 bytes apart, they share no cache set.
int padded_column(int quads) { return divided_up(quads, 32) * 32 + 16; }

BufferLines lines_for(Size quads, bool by_columns) {
  BufferLines lines = by_columns ? BufferLines{quads.width, quads.height, padded_column(quads.height)}
                                 : BufferLines{quads.height, quads.width, quads.width};
  const std::int64_t room = integer_limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE) / lines.bytes_of(1);
  lines.per_block = static_cast<int>(room >= lines.count ? lines.count : room / aligned_lines * aligned_lines);
  return lines;
}

int subgroup_size(const gl::Driver& driver) {
  if (!driver.lists("GL_KHR_shader_subgroup")) return 0;
  GLint features = 0, size = 0;
  glGetIntegerv(GL_SUBGROUP_SUPPORTED_FEATURES_KHR, &features);
  glGetIntegerv(GL_SUBGROUP_SIZE_KHR, &size);
  return (features & GL_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT_KHR) != 0 ? size : 0;
}

const gl::Program& kernel_program(Resources& resources, const LifeSettings& settings,
                                  const reference::QuadLayout& layout) {
  gl::Preamble preamble = quad_preamble(layout, settings.gate_inputs);
  for (const auto& [macro, value] : {std::pair{"GENERATIONS", settings.generations},
                                     {"LANES", settings.lanes},
                                     {"UNROLL", settings.unroll},
                                     {"SHUFFLE", settings.shuffle},
                                     {"KEEP_SUMS", settings.keep_sums},
                                     {"PREFETCH", settings.prefetch},
                                     {"FETCH_TEXELS", settings.fetch_texels}}) {
    preamble.macros.emplace_back(macro, std::to_string(value));
  }
  if (settings.shuffle != 0)
    preamble.extensions = {"GL_KHR_shader_subgroup_basic", "GL_KHR_shader_subgroup_shuffle_relative"};
  return resources.compute_program(std::string(embedded::life_bits_glsl).append(embedded::life_compute_glsl), preamble);
}

}  // namespace

LifeKernel::LifeKernel(Resources& resources, Size size, const LifeSettings& settings)
    : settings_(settings),
      layout_(size.width, settings.shuffle != 0 ? 128 : 128 - 2 * settings.generations),
      quads_{layout_.columns, size.height},
      lines_(lines_for(quads_, settings.by_columns != 0)) {
  require_support(resources);
  program_ = &kernel_program(resources, settings, layout_);
  storage_ = {make_storage(), make_storage()};
}

LifeKernel::Storage LifeKernel::make_storage() const {
  Storage storage;
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, storage.buffer.id());
  glBufferData(GL_SHADER_STORAGE_BUFFER, lines_.bytes_of(lines_.count), nullptr, GL_DYNAMIC_COPY);
  if (settings_.fetch_texels != 0) {
    glBindTexture(GL_TEXTURE_BUFFER, storage.view.id());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, storage.buffer.id());
  }
  gl::throw_on_error("making the buffers");
  return storage;
}

LifeKernel::Storage LifeKernel::take_newest() { return std::exchange(storage_[newest_], make_storage()); }

void LifeKernel::restart_from(const Storage& seed) {
  seed_ = &seed;
  newest_ = 0;
}

reference::QuadGrid LifeKernel::answer(reference::Life& life, int passes) const {
  const int generation = passes * settings_.generations;
  return {life.at(generation), layout_, generation};
}

void LifeKernel::require_support(const Resources& resources) const {
  if (settings_.shuffle != 0) {
    const int lanes = subgroup_size(resources.driver());
    if (lanes < 2) throw gl::Unsupported("shuffle=1 needs the relative shuffles of GL_KHR_shader_subgroup");
    if (lanes != settings_.lanes) throw gl::Unavailable(fmt::format("shuffle=1 needs lanes={} here", lanes));
    if (layout_.last_owned != layout_.owned) throw gl::Unavailable("shuffle=1 needs a width that is a multiple of 128");
  }
  if (settings_.fetch_texels != 0) resources.require(spec::gl(3, 1) | spec::es(3, 2));
  resources.require_memory(2 * buffer_bytes());
  const std::int64_t quads = std::int64_t{lines_.count} * lines_.stride;
  const bool is_readable = settings_.fetch_texels != 0 ? quads <= integer_limit(GL_MAX_TEXTURE_BUFFER_SIZE)
                                                       : lines_.per_block == lines_.count;
  if (!is_readable || lines_.per_block == 0 || lines_.bytes_of(lines_.count) > std::numeric_limits<GLint>::max()) {
    throw gl::Unavailable("too large for one buffer");
  }
}

void LifeKernel::dispatch(int first_line, int lines) const {
  constexpr int most_groups_across = 65535;  // The least that GL allows.
  const bool by_columns = settings_.by_columns != 0;
  const int left = by_columns ? first_line : 0, top = by_columns ? 0 : first_line;
  const Size band = by_columns ? Size{lines, quads_.height} : Size{quads_.width, lines};
  const std::int64_t tasks = Size{band.width + settings_.shuffle, divided_up(band.height, settings_.rows)}.area();
  const int groups = divided_up(tasks, settings_.lanes - settings_.shuffle);
  const int groups_down = divided_up(groups, most_groups_across);
  glUniform4i(program_->uniform("band"), left, top, left + band.width, top + band.height);
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 1, storage_[1 - newest_].buffer.id(), lines_.bytes_of(first_line),
                    lines_.bytes_of(lines));
  glDispatchCompute(divided_up(groups, groups_down), groups_down, 1);
}

void LifeKernel::run(int passes) {
  const bool by_columns = settings_.by_columns != 0;
  program_->use();
  glUniform1i(program_->uniform("last_owned"), layout_.last_owned);
  glUniform2i(program_->uniform("quads"), quads_.width, quads_.height);
  glUniform2i(program_->uniform("stride"), by_columns ? lines_.stride : 1, by_columns ? 1 : lines_.stride);
  glUniform1i(program_->uniform("strip_rows"), std::min(settings_.rows, quads_.height));
  for (int pass = 0; pass < passes; ++pass) {
    if (settings_.fetch_texels != 0) {
      glBindTexture(GL_TEXTURE_BUFFER, newest().view.id());
    } else {
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, newest().buffer.id());
    }
    lines_.for_each_block([this](int first_line, int lines) { dispatch(first_line, lines); });
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    newest_ = 1 - newest_;
    seed_ = nullptr;
  }
}

template <class Action>
void LifeKernel::in_parts(Action action) const {
  const int step = std::max(1, (1 << 17) / lines_.stride);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  for (int line = 0; line < lines_.count; line += step) action(line, std::min(step, lines_.count - line));
}

template <class Action>
void LifeKernel::for_each_quad(int first_line, int lines, Action action) const {
  const bool by_columns = settings_.by_columns != 0;
  for (int line = first_line; line < first_line + lines; ++line) {
    for (int i = 0; i < lines_.length; ++i) {
      action(by_columns ? line : i, by_columns ? i : line, (line - first_line) * lines_.stride + i);
    }
  }
}

void LifeKernel::load(const reference::QuadGrid& grid) {
  std::vector<Quad> quads;
  in_parts([&](int first_line, int lines) {
    quads.resize(lines * lines_.stride);
    for_each_quad(first_line, lines, [&](int column, int y, int index) { quads[index] = grid.at(column, y); });
    for (const Storage& storage : storage_) {
      glBindBuffer(GL_SHADER_STORAGE_BUFFER, storage.buffer.id());
      glBufferSubData(GL_SHADER_STORAGE_BUFFER, lines_.bytes_of(first_line), lines_.bytes_of(lines), quads.data());
    }
  });
}

void LifeKernel::expect(const reference::QuadGrid& grid) const {
  // Mapping a buffer may move it to slower memory for good, so each part is read through a copy.
  const gl::Buffer copy;
  glBindBuffer(GL_COPY_READ_BUFFER, newest().buffer.id());
  glBindBuffer(GL_COPY_WRITE_BUFFER, copy.id());
  in_parts([&](int first_line, int lines) {
    if (first_line == 0) glBufferData(GL_COPY_WRITE_BUFFER, lines_.bytes_of(lines), nullptr, GL_STREAM_READ);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, lines_.bytes_of(first_line), 0,
                        lines_.bytes_of(lines));
    const auto* quads =
        reinterpret_cast<const Quad*>(map_bound(GL_COPY_WRITE_BUFFER, lines_.bytes_of(lines), GL_MAP_READ_BIT));
    for_each_quad(first_line, lines, [&](int column, int y, int index) { expect_quad(grid, column, y, quads[index]); });
    glUnmapBuffer(GL_COPY_WRITE_BUFFER);
  });
}

}  // namespace glproof::workloads
