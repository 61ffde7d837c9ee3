#include "bench/workloads/buffer_replay.hpp"

#include <algorithm>
#include <cstring>

#include "bench/workloads/mapping.hpp"
#include "bench/workloads/replay_verdicts.hpp"
#include "embedded/compare_buffers_glsl.hpp"

namespace glproof::workloads {
namespace {

constexpr int comparing_lanes = 64;

gl::Buffer one_quad(std::uint32_t word) {
  const reference::Quad quad{word, word, word, word};
  gl::Buffer buffer;
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.id());
  glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof quad, quad.data(), GL_STATIC_DRAW);
  return buffer;
}

}  // namespace

BufferReplay::BufferReplay(Resources& resources, LifeKernel& kernel, const reference::QuadGrid& seed)
    : kernel_(kernel),
      program_(
          resources.compute_program(embedded::compare_buffers_glsl, {{{"LANES", std::to_string(comparing_lanes)}}})),
      answer_(kernel.take_newest()) {
  kernel.load(seed);
  seed_ = kernel.take_newest();
  kernel.restart_from(seed_);
  clear_tally();
  compare(one_quad(0), one_quad(1), {.count = 1, .length = 1, .stride = 1, .per_block = 1});
  expect_difference_seen(read_tally().differs != 0);
  clear_tally();
}

void BufferReplay::next_leg() {
  compare(kernel_.newest().buffer, answer_.buffer, kernel_.lines());
  kernel_.restart_from(seed_);
}

void BufferReplay::check() {
  const Tally tally = read_tally();
  expect_same_legs(dispatches_, tally.dispatches, tally.differs != 0);
  clear_tally();
}

void BufferReplay::compare(const gl::Buffer& state, const gl::Buffer& answer, const BufferLines& lines) {
  constexpr int most_groups_down = 1024;
  program_.use();
  glUniform1i(program_.uniform("line_length"), lines.length);
  glUniform1i(program_.uniform("line_stride"), lines.stride);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, tally_.id());
  lines.for_each_block([&](int first, int count) {
    glUniform1i(program_.uniform("lines"), count);
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, state.id(), lines.bytes_of(first), lines.bytes_of(count));
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 1, answer.id(), lines.bytes_of(first), lines.bytes_of(count));
    glDispatchCompute((lines.length + comparing_lanes - 1) / comparing_lanes, std::min(count, most_groups_down), 1);
    ++dispatches_;
  });
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // The next leg writes over what this reads.
}

void BufferReplay::clear_tally() {
  const Tally zeros{};
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, tally_.id());
  glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof zeros, &zeros, GL_DYNAMIC_READ);
  dispatches_ = 0;
}

BufferReplay::Tally BufferReplay::read_tally() const {
  Tally tally{};
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, tally_.id());
  std::memcpy(&tally, map_bound(GL_SHADER_STORAGE_BUFFER, sizeof tally, GL_MAP_READ_BIT), sizeof tally);
  glUnmapBuffer(GL_SHADER_STORAGE_BUFFER);
  return tally;
}

}  // namespace glproof::workloads
