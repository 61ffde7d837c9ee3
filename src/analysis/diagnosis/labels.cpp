#include "analysis/diagnosis/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/report/users_case.hpp"
#include "core/report/users_shader.hpp"
#include "core/spec/compressed.hpp"
#include "core/spec/format.hpp"

namespace glproof::diagnosis {
namespace {

std::string_view class_of(const spec::Format& format) {
  if (!format.is_color()) return format.has_depth() ? "depth" : "stencil";
  if (format.is_integer()) return "integer";
  if (format.kind == spec::Kind::snorm) return "signed normalized";
  if (format.kind == spec::Kind::srgb) return "sRGB";
  if (format.is_float())
    return format.is_float_of(32) ? "float" : format.is_float_of(16) ? "half-float" : "packed float";
  return "unsigned normalized";
}

std::string_view class_of(spec::Codec codec) {
  using spec::Codec;
  static constexpr auto last_of_each = std::to_array<std::pair<Codec, std::string_view>>({
      {Codec::etc1, "ETC1"},
      {Codec::etc2_eac, "ETC2"},
      {Codec::eac_signed_rg, "EAC"},
      {Codec::dxt5, "S3TC (DXT)"},
      {Codec::rgtc2_signed, "RGTC"},
      {Codec::bptc_signed_float, "BPTC"},
      {Codec::astc, "ASTC"},
      {Codec::pvrtc_alpha, "PVRTC"},
      {Codec::palette, "paletted"},
  });
  return std::ranges::find_if(last_of_each, [&](const auto& row) { return codec <= row.first; })->second;
}

}  // namespace

std::string_view short_label(Api api) {
  static constexpr auto labels =
      std::to_array<std::string_view>({"GL core", "GL compat", "ES 1", "ES 2+", "WebGL 1", "WebGL 2"});
  static_assert(labels.size() == all_apis.size());
  return labels[static_cast<std::size_t>(api)];
}

std::string api_list(std::span<const Api> apis, std::string_view conjunction) {
  std::vector<std::string> labels;
  for (const Api api : apis) labels.emplace_back(short_label(api));
  return word_list(labels, labels.size(), conjunction);
}

std::string word_list(const std::vector<std::string>& words, std::size_t most, std::string_view conjunction) {
  if (words.size() <= 1) return words.empty() ? "" : words.front();
  const std::size_t first = words.size() <= most ? words.size() - 1 : std::max<std::size_t>(most - 1, 1);
  return fmt::format("{} {} {}", fmt::join(words.data(), words.data() + first, ", "), conjunction,
                     words.size() <= most ? words.back() : fmt::format("{} more", words.size() - first));
}

std::string_view family_outside_catalog(std::string_view name, bool is_benchmark) {
  if (is_benchmark) return benchmark_family;
  if (report::is_users_case(name)) return report::users_case_family;
  return report::is_users_shader(name) ? users_shader_family : other_family;
}

std::span<const Family> families() {
  static constexpr auto table = std::to_array<Family>({
      {"format", "Formats", "using textures"},
      {"fbo", "Framebuffers", "drawing off screen"},
      {"texture", "Texture targets", "using a kind of texture"},
      {"transfer", "Pixel transfers", "moving pixels to or from memory"},
      {"copy", "Copies", "copying into a texture"},
      {"blit", "Blits", "copying between framebuffers"},
      {"clear", "Clears", "clearing or reusing a target"},
      {"glsl", "GLSL", "running shaders"},
      {"lang", "Shader constructs", "using a construct of the shading language"},
      {"builtin", "Built-in functions", "computing in a shader"},
      {"lookup", "Lookups and derivatives", "sampling or differentiating in a shader"},
      {"link", "Linking", "passing values between shader stages"},
      {"raster", "Rasterising", "drawing and reading pixels"},
      {"fragment", "Blending, depth and stencil", "blending, masking or hiding what is drawn"},
      {"buffer", "Buffers", "passing data through buffers"},
      {"draw", "Draw calls", "drawing meshes"},
      {"compute", "Compute", "running compute shaders"},
      {"limits", "Limits", "working at the largest advertised size"},
      {"timer", "Timers", "timing work on the GPU"},
      {"scene", "Scenes", "drawing a whole scene"},
      {"fault", "Known faults", "usages that other drivers are known to get wrong"},
      {users_shader_family, "Users' shaders", "running your shader"},
      {report::users_case_family, "Users' cases", "running your shader case"},
      {other_family, "Other checks", "a further check"},
      {benchmark_family, "Benchmarks", "running a benchmark"},
  });
  return table;
}

const Family& family_named(std::string_view name) {
  const auto table = families();
  const auto found = std::ranges::find(table, name, &Family::name);
  return found != table.end() ? *found : *std::ranges::find(table, other_family, &Family::name);
}

std::string_view format_class(std::string_view format) {
  static const auto classes = [] {
    std::unordered_map<std::string_view, std::string_view> by_name;
    for (const spec::Format& each : spec::formats()) by_name.emplace(each.name, class_of(each));
    for (const spec::CompressedFormat& each : spec::compressed_formats())
      by_name.emplace(each.name, class_of(each.codec));
    return by_name;
  }();
  const auto found = classes.find(format);
  return found == classes.end() ? format : found->second;
}

}  // namespace glproof::diagnosis
