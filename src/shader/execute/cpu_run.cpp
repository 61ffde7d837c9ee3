#include "shader/execute/cpu_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/base/error.hpp"
#include "shader/execute/raster.hpp"
#include "shader/execute/surfaces.hpp"
#include "shader/execute/uniforms.hpp"

namespace glproof::shader {
namespace {

/// What GL gives for a sampler without a texture.
const Texture& no_texture() {
  static const Texture black = texture_of(Pixels({1, 1}, Channel::float32), spec::format("r32f"));
  return black;
}

struct Target {
  const Port& output;
  const spec::Format& format;
  const Pixels& older;
  Pixels& pixels;
};

void write_tile(const Target& target, const Machine& machine, glm::ivec2 origin, LaneSet drawn, LaneSet stuck,
                float lean) {
  const Size size = target.pixels.size;
  std::array<const Lanes*, 4> channels{};
  for (std::size_t i = 0; i < 4; ++i)
    channels[i] = &machine[i < target.output.registers.size() ? target.output.registers[i] : 0];
  for (int lane = 0; lane < lane_count; ++lane) {
    const glm::ivec2 pixel = origin + pixel_of(lane);
    if (pixel.x >= size.width || pixel.y >= size.height) continue;
    const std::size_t at = (static_cast<std::size_t>(pixel.y) * size.width + pixel.x) * sizeof(glm::uvec4);
    glm::uvec4 color((*channels[0])[lane], (*channels[1])[lane], (*channels[2])[lane], (*channels[3])[lane]);
    if (holds(stuck, lane)) color = {bits_of(0.9F), bits_of(0.1F), bits_of(0.7F), bits_of(0.3F)};
    color = stored_in(target.format, color, lean);
    std::memmove(&target.pixels.data[at],
                 holds(drawn, lane) ? static_cast<const void*>(&color) : &target.older.data[at], sizeof color);
  }
}

void add(Tally& tally, const Tally& more) {
  tally.steps += more.steps;
  tally.most_rounds = std::max(tally.most_rounds, more.most_rounds);
  tally.undefined_sites.insert(more.undefined_sites.begin(), more.undefined_sites.end());
}

}  // namespace

std::vector<glm::ivec2> tiles_of(Size size) {
  std::vector<glm::ivec2> tiles;
  for (int y = 0; y < size.height; y += tile_side) {
    for (int x = 0; x < size.width; x += tile_side) tiles.emplace_back(x, y);
  }
  return tiles;
}

CpuRun::CpuRun(const Executor& executor, const Variation& variation, const std::optional<Tally>& exact,
               bool rounds_loosely)
    : executor_(executor),
      variation_(variation),
      lean_(rounds_loosely ? 0.45F * Liberty(variation.seed).error(5) : 0),
      prepared_(executor.passes.size()) {
  if (exact) patience_ = 3 * exact->most_rounds + 500;
}

std::vector<Binding> CpuRun::bind(const Pass& pass, State& state) const {
  std::vector<Binding> units;
  for (const Input& input : pass.inputs) {
    const bool is_buffer = input.source.kind == Source::Kind::buffer;
    if (is_buffer && uses_mipmaps(input.filter))
      make_mipmaps(state[input.source.index].newer,
                   lean_ != 0 && variation_.seed % 2 == 1 ? Halving::box : Halving::bilinear);
    units.push_back({is_buffer ? &state[input.source.index].newer : &executor_.images[input.source.index], input.filter,
                     input.wrap});
  }
  units.push_back({&no_texture()});
  return units;
}

Machine::Ending CpuRun::run(Machine& machine, LaneSet lanes) const {
  const Machine::Ending ending = machine.run(lanes, patience_.value_or(max_loop_rounds));
  if (ending.stuck == 0 || patience_) return ending;
  const Place place = executor_.sites[ending.stuck_at].place;
  throw InputError(fmt::format("the loop at {}:{} does not end: the CPU gave up after {} rounds of loops",
                               executor_.pipeline.files.at(std::max(place.file, 0)).name, place.line, max_loop_rounds));
}

void CpuRun::draw(int index, const Moment& moment, State& state, std::span<const glm::ivec2> tiles,
                  std::span<Pixels* const> targets) {
  const Pass& pass = executor_.pipeline.passes[index];
  const Executor::Stages& lowered = executor_.passes[index];
  if (!prepared_[index])
    prepared_[index] = {prepared(lowered.vertex, variation_), prepared(lowered.fragment, variation_)};
  const Program &vertex = prepared_[index]->vertex, &fragment = prepared_[index]->fragment;
  const std::vector<Binding> units = bind(pass, state);
  const auto machine_for = [&](const Program& program) {
    Machine machine(program, units, variation_.seed);
    for (const auto& [at, bits] : uniforms_of(program, executor_.pipeline, pass, executor_.whole, moment))
      machine.to_fill(at).fill(bits);
    return machine;
  };

  Machine corners = machine_for(vertex);
  set_attributes(pass, vertex, corners);
  run(corners, corner_lanes);
  tally_.undefined_sites.insert(corners.undefined_sites().begin(), corners.undefined_sites().end());
  // GL places a corner to a sixteenth of a pixel.
  const Raster raster(vertex, corners, fragment, targets[0]->size,
                      glm::dvec2(lean_, variation_.seed % 2 == 0 ? lean_ : -lean_) / 8.0);

  const Machine ready = machine_for(fragment);
  constexpr std::size_t most_jobs = 64, fewest_tiles = 8;
  std::vector<Tally> tallies(std::clamp<std::size_t>(tiles.size() / fewest_tiles, 1, most_jobs));
  executor_.share_out(static_cast<int>(tallies.size()), [&](int job) {
    Machine machine = ready;
    Tally tally;
    for (std::size_t tile = tiles.size() * job / tallies.size(); tile < tiles.size() * (job + 1) / tallies.size();
         ++tile) {
      const LaneSet covered = raster.begin_tile(tiles[tile], machine);
      const Machine::Ending ending = run(machine, whole_quads(covered));
      add(tally, {ending.steps, ending.rounds});
      for (std::size_t i = 0; i < targets.size(); ++i) {
        const int buffer = pass.outputs[i].buffer;
        write_tile({fragment.outputs[i], *executor_.formats[buffer], state[buffer].older.levels[0].pixels, *targets[i]},
                   machine, tiles[tile], covered & ~ending.discarded, ending.stuck, lean_);
      }
    }
    tally.undefined_sites.insert(machine.undefined_sites().begin(), machine.undefined_sites().end());
    tallies[job] = tally;
  });
  for (const Tally& each : tallies) add(tally_, each);
}

State CpuRun::run_frames(const Clock& clock, const std::function<void(const Pass&, const State&)>& watch) {
  const Pipeline& pipeline = executor_.pipeline;
  State state = executor_.start();
  for (int frame = has_memory(pipeline) ? 0 : clock.frames - 1; frame < clock.frames; ++frame) {
    for (int index = 0; index < std::ssize(pipeline.passes); ++index) {
      const Pass& pass = pipeline.passes[index];
      if (frame == clock.frames - 1) watch(pass, state);
      const std::vector<glm::ivec2> tiles = tiles_of(size_of(pipeline, pass, executor_.whole));
      for (int repeat = 0; repeat < pass.repeat; ++repeat) {
        std::vector<Pixels*> targets;
        for (const Output& output : pass.outputs) targets.push_back(&state[output.buffer].older.levels[0].pixels);
        draw(index, clock.at(frame), state, tiles, targets);
        for (const Output& output : pass.outputs) std::swap(state[output.buffer].newer, state[output.buffer].older);
      }
    }
  }
  return state;
}

Pixels CpuRun::result_of(const Clock& clock) {
  State state = run_frames(clock, [](const Pass&, const State&) {});
  return std::move(state[executor_.pipeline.shown].newer.levels[0].pixels);
}

Outcome CpuRun::outcome_of(const Clock& clock) {
  const Pipeline& pipeline = executor_.pipeline;
  Outcome outcome;
  std::vector<Source> filled;
  State last = run_frames(clock, [&](const Pass& pass, const State& state) {
    for (const Input& input : pass.inputs) {
      outcome.note_input(pipeline, input, filled,
                         [&](int buffer) { return is_blank(state[buffer].newer.levels[0].pixels); });
    }
  });
  for (Sides& sides : last) {
    outcome.formats.push_back(executor_.formats[outcome.buffers.size()]->name);
    outcome.buffers.push_back(std::move(sides.newer.levels[0].pixels));
  }
  for (std::size_t pass = 0; pass < prepared_.size(); ++pass) {
    for (const Program* program : {&prepared_[pass]->vertex, &prepared_[pass]->fragment})
      list_unset_uniforms(*program, pipeline, pipeline.passes[pass], outcome.unset_uniforms);
  }
  return outcome;
}

}  // namespace glproof::shader
