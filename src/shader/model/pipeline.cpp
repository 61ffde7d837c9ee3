#include "shader/model/pipeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "shader/model/formula.hpp"
#include "shader/model/images.hpp"

namespace glproof::shader {

glm::vec4 quad_attribute(Attribute::Meaning meaning, int corner) {
  const float s = corner % 2 == 0 ? 0 : 1, t = corner < 2 ? 0 : 1;
  const std::array<glm::vec4, 4> values{{{2 * s - 1, 2 * t - 1, 0, 1}, {s, t, 0, 1}, {1, 1, 1, 1}, {0, 0, 1, 0}}};
  return values[static_cast<int>(meaning)];
}

Size size_of(const Buffer& buffer, Size whole) {
  const auto side = [&](const std::string& formula) {
    const double exact = evaluate(formula, [&](std::string_view name) {
      return name == "$WIDTH" ? whole.width : name == "$HEIGHT" ? whole.height : unknown_number;
    });
    // A third of 300 must not come out as 99.
    return exact >= 1 ? static_cast<int>(std::min(exact * (1 + 1e-12), 1e7)) : 1;
  };
  return {side(buffer.width), side(buffer.height)};
}

Size size_of(const Pipeline& pipeline, Source source, Size whole) {
  return source.kind == Source::Kind::buffer ? size_of(pipeline.buffers[source.index], whole)
                                             : size_of(pipeline.images[source.index], whole);
}

Size size_of(const Pipeline& pipeline, const Pass& pass, Size whole) {
  return size_of(pipeline.buffers[pass.outputs.front().buffer], whole);
}

const std::string& name_of_source(const Pipeline& pipeline, Source source) {
  return source.kind == Source::Kind::buffer ? pipeline.buffers[source.index].name : pipeline.images[source.index].name;
}

std::vector<int> state_buffers(const Pipeline& pipeline) {
  std::vector<int> buffers(pipeline.buffers.size());
  std::iota(buffers.begin(), buffers.end(), 0);
  if (buffers.size() > 1) std::erase_if(buffers, [&](int buffer) { return pipeline.buffers[buffer].is_screen; });
  return buffers;
}

Sampled how_sampled(const Pipeline& pipeline, Source source) {
  Sampled how;
  for (const Pass& pass : pipeline.passes) {
    for (const Input& input : pass.inputs) {
      if (input.source != source) continue;
      how.linearly |= within_a_level(input.filter) == Filter::linear || blends_mipmaps(input.filter);
      how.with_mipmaps |= uses_mipmaps(input.filter);
      how.with_wrapping |= input.wrap != Wrap::clamp;
    }
  }
  return how;
}

bool is_remembered(const Pipeline& pipeline, int buffer) {
  for (const Pass& pass : pipeline.passes) {
    if (std::ranges::count(pass.inputs, Source{Source::Kind::buffer, buffer}, &Input::source) > 0) return true;
    if (std::ranges::count(pass.outputs, buffer, &Output::buffer) > 0) return pass.may_discard;
  }
  return false;
}

bool has_memory(const Pipeline& pipeline) {
  for (int buffer = 0; buffer < std::ssize(pipeline.buffers); ++buffer) {
    if (is_remembered(pipeline, buffer)) return true;
  }
  return std::ranges::any_of(pipeline.passes, &Pass::may_discard);
}

Numbers numbers_of(const spec::Format& format) {
  if (!format.is_integer()) return Numbers::floats;
  return format.kind == spec::Kind::unsigned_integer ? Numbers::unsigned_integers : Numbers::signed_integers;
}

const spec::Format& widest_format(spec::Layout layout, Numbers numbers) {
  const std::string channels = layout == spec::Layout::r ? "r" : layout == spec::Layout::rg ? "rg" : "rgba";
  return spec::format(channels + (numbers == Numbers::floats            ? "32f"
                                  : numbers == Numbers::signed_integers ? "32i"
                                                                        : "32ui"));
}

const char* size_limit_for(Shape shape) {
  if (shape == Shape::flat) return "GL_MAX_TEXTURE_SIZE";
  return shape == Shape::cube ? "GL_MAX_CUBE_MAP_TEXTURE_SIZE" : "GL_MAX_3D_TEXTURE_SIZE";
}

const std::vector<std::string>& buffer_formats() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> colors;
    for (const spec::Format& format : spec::formats()) {
      if (format.is_color() && !format.is_legacy()) colors.push_back(format.name);
    }
    return colors;
  }();
  return names;
}

Channel channel_for(Numbers numbers) {
  if (numbers == Numbers::floats) return Channel::float32;
  return numbers == Numbers::unsigned_integers ? Channel::uint32 : Channel::int32;
}

}  // namespace glproof::shader
