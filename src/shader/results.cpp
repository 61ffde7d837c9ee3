#include "shader/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

/// The formats with the channels and the type of number of `widest`, in eight and in sixteen bits.
std::vector<std::string> narrower_than(const spec::Format& widest) {
  std::vector<std::string> names;
  for (const int bits : {8, 16}) {
    const spec::Kind kind = bits == 8 && widest.is_float() ? spec::Kind::unorm : widest.kind;
    const auto found = std::ranges::find_if(spec::formats(), [&](const spec::Format& format) {
      return format.layout == widest.layout && format.kind == kind && format.bits[0] == bits;
    });
    names.push_back(found->name);
  }
  return names;
}

}  // namespace

std::string name_for(std::string_view file) {
  file.remove_prefix(file.find_last_of("/\\") + 1);
  if (const std::size_t dot = file.rfind('.'); dot != 0) file = file.substr(0, dot);
  // Bytes that are no UTF-8 are spelt out, so that names which differ in them still differ.
  std::string name = lower_case(start_of(printable(file), 64));
  std::ranges::replace_if(
      name, [](char letter) { return (letter & 0x80) == 0 && (!is_word_letter(letter) || letter == '$'); }, '-');
  return name.find_first_not_of('-') == std::string::npos ? "unnamed" : name;
}

std::string main_check(const std::string& name) { return std::string(report::users_shader_prefix) + name; }

std::vector<FormatTrial> format_trials(const Pipeline& pipeline, const std::string& named) {
  if (!named.empty()) return {{named}};
  std::vector<FormatTrial> trials;
  for (const char* format : {"rgba8", "rgb10_a2", "r11f_g11f_b10f", "rgba16", "rgba16f", "rgba32f", "rgba8ui",
                             "rgba16ui", "rgba32ui", "rgba8i", "rgba16i", "rgba32i"}) {
    if (!buffers_in(pipeline, {format}).empty()) trials.push_back({format});
  }
  const std::vector<int> state = state_buffers(pipeline);
  if (pipeline.buffers.size() == 1) return trials;
  for (const int index : state) {
    const Buffer& buffer = pipeline.buffers[index];
    std::vector<std::string> formats = narrower_than(spec::format(buffer.widest));
    if (!buffer.format.empty() && buffer.format != buffer.widest && std::ranges::count(formats, buffer.format) == 0)
      formats.push_back(buffer.format);
    for (const std::string& format : formats) trials.push_back({format, index});
  }
  return trials;
}

std::vector<int> buffers_in(const Pipeline& pipeline, const FormatTrial& trial) {
  if (trial.buffer) return {*trial.buffer};
  std::vector<int> buffers = state_buffers(pipeline);
  const Numbers numbers = numbers_of(spec::format(trial.format));
  std::erase_if(buffers, [&](int buffer) { return pipeline.buffers[buffer].numbers != numbers; });
  return buffers;
}

Formats widest_formats(const Pipeline& pipeline) {
  Formats formats;
  for (const Buffer& buffer : pipeline.buffers) formats.push_back(buffer.format);
  for (const int buffer : state_buffers(pipeline)) formats[buffer] = pipeline.buffers[buffer].widest;
  return formats;
}

bool is_one_draw(const Pipeline& pipeline) {
  return pipeline.passes.size() == 1 && pipeline.passes[0].repeat == 1 && pipeline.buffers.size() == 1 &&
         pipeline.buffers[0].width == Buffer().width && pipeline.buffers[0].height == Buffer().height;
}

std::string frame_variant(const std::string& name, const std::string& named_format) {
  return fmt::format("{}/frame/{}", name, named_format.empty() ? "own" : named_format);
}

std::string pass_variant(const std::string& name, const Pass& pass) {
  return fmt::format("{}/pass/{}", name, pass.name);
}

}  // namespace glproof::shader
