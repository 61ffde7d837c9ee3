// The cost of vertices that are new in each frame. A step uploads a triangle for each cell of its tile and draws them,
// so every byte that is uploaded shows.
#include <fmt/format.h>

#include <array>
#include <cstring>
#include <memory>

#include "bench/workloads/cell_triangles.hpp"
#include "bench/workloads/mapping.hpp"
#include "bench/workloads/tile_log.hpp"
#include "bench/workloads/workload.hpp"
#include "core/spec/pipeline_rules.hpp"
#include "core/spec/rules.hpp"

namespace glproof::workloads {
namespace {

enum class Streaming { orphan, in_place, mapped_ring, persistent_ring };

constexpr std::array<std::string_view, 4> names_of(Streaming /*tag*/) {
  return {"orphan", "in-place", "mapped-ring", "persistent-ring"};
}

/// The two share no factor, so what a slot held on the last lap has other colours.
constexpr int distinct_frames = 7, ring_slots = 8;

int paint_key(int step, int cell) { return (step + cell) % distinct_frames; }

class Stream : public Simulation {
 public:
  Stream(Resources& resources, Size size, Streaming way)
      : way_(way),
        log_(resources, size),
        program_(cell_program(resources.driver(), "tint")),
        array_(own_vertex_array(resources.driver())) {
    for (int frame = 0; frame < distinct_frames; ++frame) {
      frames_.push_back(cell_triangles(resources, size, distinct_frames + ring_slots,
                                       [&](int cell) { return paint_key(frame, cell); }));
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    if (way == Streaming::persistent_ring) {
      constexpr GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
      glBufferStorage(GL_ARRAY_BUFFER, ring_slots * frame_bytes(), nullptr, flags);
      ring_ = map_bound(GL_ARRAY_BUFFER, ring_slots * frame_bytes(), flags);
    } else {
      glBufferData(GL_ARRAY_BUFFER, (way == Streaming::mapped_ring ? ring_slots : 1) * frame_bytes(), nullptr,
                   GL_STREAM_DRAW);
    }
    point_at_corners();
    enable_corners();
    program_.use();
  }

  [[nodiscard]] Traits traits() const override { return {log_.horizon(), static_cast<double>(frame_bytes())}; }

  void reset() override { log_.reset(); }

  void advance(int passes) override {
    const auto corners = static_cast<GLsizei>(frames_[0].size());
    log_.bind();
    for (int pass = 0; pass < passes; ++pass) {
      send(frames_[log_.next_tile() % distinct_frames].data());
      glDrawArrays(GL_TRIANGLES, slot_ * corners, corners);
      if (way_ == Streaming::persistent_ring) fences_.at(slot_).reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
      if (way_ >= Streaming::mapped_ring) slot_ = (slot_ + 1) % ring_slots;
    }
  }

  void check(int passes) override { log_.expect(passes, palette_of_paints(distinct_frames), paint_key); }

 private:
  struct DeleteFence {
    void operator()(GLsync fence) const { glDeleteSync(fence); }
  };

  [[nodiscard]] GLsizeiptr frame_bytes() const { return std::ssize(frames_[0]) * sizeof(Corner); }

  void send(const Corner* frame) {
    switch (way_) {
      case Streaming::orphan:
        return glBufferData(GL_ARRAY_BUFFER, frame_bytes(), frame, GL_STREAM_DRAW);
      case Streaming::in_place:
        return glBufferSubData(GL_ARRAY_BUFFER, 0, frame_bytes(), frame);
      case Streaming::mapped_ring: {
        // Each lap gets new storage, so no slot is written while a draw may still read it.
        const GLbitfield lap = slot_ == 0 ? GL_MAP_INVALIDATE_BUFFER_BIT : GL_MAP_UNSYNCHRONIZED_BIT;
        std::memcpy(map_bound(GL_ARRAY_BUFFER, frame_bytes(), GL_MAP_WRITE_BIT | lap, slot_ * frame_bytes()), frame,
                    frame_bytes());
        glUnmapBuffer(GL_ARRAY_BUFFER);
        return;
      }
      case Streaming::persistent_ring:
        constexpr GLuint64 a_minute = 60'000'000'000;
        if (GLsync fence = fences_.at(slot_).get()) glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, a_minute);
        std::memcpy(ring_ + slot_ * frame_bytes(), frame, frame_bytes());
    }
  }

  Streaming way_;
  TileLog log_;
  gl::Program program_;
  std::optional<gl::VertexArray> array_;
  gl::Buffer buffer_;
  std::vector<std::vector<Corner>> frames_;
  std::uint8_t* ring_ = nullptr;
  std::array<std::unique_ptr<std::remove_pointer_t<GLsync>, DeleteFence>, ring_slots> fences_;
  int slot_ = 0;
};

}  // namespace

Workload stream() {
  namespace rules = spec::rules;
  Workload workload{"stream", 1};
  for (const std::string_view name : names_of(Streaming{})) {
    const Streaming way = from_name<Streaming>(name).value();
    const auto set_up = [way](Resources& resources, Size size) {
      resources.require(rules::shaders);
      if (way == Streaming::mapped_ring) resources.require(rules::map_buffer_range);
      if (way == Streaming::persistent_ring)
        resources.require(rules::buffer_storage & (spec::gl(3, 2) | spec::es(3, 0)));
      return std::make_unique<Stream>(resources, size, way);
    };
    Defaults defaults;
    (way == Streaming::orphan ? defaults.anywhere : defaults.on_request) = {{32, 32}};
    workload.variants.push_back({.name = fmt::format("{}/rgba8/none", name),
                                 .set_up = set_up,
                                 .defaults = defaults,
                                 .own_sweep = {{8, 8}, {256, 256}}});
  }
  return workload;
}

}  // namespace glproof::workloads
