#include "shader/execute/executor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "shader/execute/surfaces.hpp"
#include "shader/spirv/lower.hpp"

namespace glproof::shader {
namespace {

/// Of all buffers together. Each takes 32 bytes.
constexpr std::int64_t max_pixels = std::int64_t{1} << 26;

/// By its name if it has one. An #if on the version may have hidden the name from the reader.
Port port_for(const Program& fragment, const Pass& pass, std::size_t index) {
  const auto found = std::ranges::find(fragment.outputs, pass.outputs[index].variable, &Port::name);
  if (found != fragment.outputs.end()) return *found;
  std::vector<Port> colors = fragment.outputs;
  std::erase_if(colors, [](const Port& each) { return each.name.starts_with("gl_FragDepth"); });
  return index < colors.size() ? colors[index] : Port();
}

}  // namespace

Executor::Executor(const Pipeline& model, const std::vector<CompiledPass>& compiled, const Formats& buffer_formats,
                   Size size, ShareOut sharing)
    : pipeline(model), whole(size), share_out(std::move(sharing)) {
  std::int64_t pixels = 0;
  for (const Buffer& buffer : pipeline.buffers) pixels += size_of(buffer, whole).area();
  if (pixels > max_pixels)
    throw InputError(fmt::format("the CPU takes buffers of at most {} pixels in all; lower --size", max_pixels));
  for (const std::string& name : buffer_formats) formats.push_back(&spec::format(name));

  for (const Pass& pass : pipeline.passes) {
    const CompiledPass& binaries = compiled[passes.size()];
    const bool has_mipmaps = std::ranges::any_of(pass.inputs, uses_mipmaps, &Input::filter);
    Stages stages{lower(binaries.vertex, pass.vertex, has_mipmaps, sites),
                  lower(binaries.fragment, pass.fragment, has_mipmaps, sites)};
    std::vector<Port> outputs;
    while (outputs.size() < pass.outputs.size()) outputs.push_back(port_for(stages.fragment, pass, outputs.size()));
    stages.fragment.outputs = std::move(outputs);
    remove_dead_code(stages.vertex);
    remove_dead_code(stages.fragment);
    passes.push_back(std::move(stages));
  }
  for (const Image& image : pipeline.images) {
    const Source source{Source::Kind::image, static_cast<int>(images.size())};
    images.push_back(texture_of(image, whole, how_sampled(pipeline, source).with_mipmaps));
  }
}

State Executor::start() const {
  State state;
  for (const Buffer& buffer : pipeline.buffers) {
    const spec::Format& format = *formats[state.size()];
    const Size size = size_of(buffer, whole);
    const Channel channel = channel_for(numbers_of(format));
    const Texture texture =
        texture_of(buffer.start ? stretched(*buffer.start, size, channel) : Pixels(size, channel), format);
    state.push_back({texture, texture});
  }
  return state;
}

std::vector<int> Executor::sites_in_order() const {
  std::vector<int> order;
  for (const Stages& stages : passes) {
    for (const Program* program : {&stages.vertex, &stages.fragment}) {
      for (const Instruction& instruction : program->instructions) {
        if (instruction.site != no_site && instruction.op != Op::repeat) order.push_back(instruction.site);
      }
    }
  }
  return order;
}

Formats reference_formats(const Pipeline& pipeline) {
  Formats formats;
  for (const Buffer& buffer : pipeline.buffers)
    formats.push_back(buffer.format.empty() ? widest_format(spec::Layout::rgba, buffer.numbers).name : buffer.format);
  return formats;
}

}  // namespace glproof::shader
