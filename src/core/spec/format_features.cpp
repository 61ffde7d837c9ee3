#include "core/spec/format_features.hpp"

#include <fmt/format.h>

#include "core/spec/catalog.hpp"
#include "core/spec/compressed.hpp"
#include "core/spec/rules.hpp"

namespace glproof::spec {
namespace {

struct Wording {
  const char* what;
  const char* remedy;
};

/// By Operation.
constexpr std::array<Wording, 8> wordings{{
    {"Uploads texels that need every bit of the format, and samples them back at full precision.",
     "Convert the data to a format that passes, such as rgba8, splitting wide values over several channels."},
    {"Samples between two texels with GL_LINEAR, and expects their weighted mean.",
     "Sample with GL_NEAREST and mix the four texels in the shader, or use a 16-bit float or 8-bit format."},
    {"Has the driver generate the mipmaps, overwrites the base level, and samples the third level.",
     "Compute the levels yourself and upload each one."},
    {"Samples a texture whose sides are not powers of two past its edge, with GL_REPEAT and a mipmap filter.",
     "Use GL_CLAMP_TO_EDGE without mipmaps and wrap in the shader, or pad the image to a power of two."},
    {"Attaches the texture to an FBO, draws known values and samples them back.",
     "Test glCheckFramebufferStatus and fall back to a format that passes, such as rgba16f and then rgba8."},
    {"Adds a colour to what the target holds with glBlendFunc(GL_ONE, GL_ONE), and expects the sum.",
     "Ping-pong between two textures and blend in the shader, or use a 16-bit float or 8-bit target."},
    {"Draws a slanted edge at each sample count that the format lists, and resolves it. The value is the highest "
     "count.",
     "Query GL_SAMPLES for the format; without a count above 1, render larger and scale down."},
    {"Attaches a texture of known values to an FBO and reads it with glReadPixels.",
     "Draw the texture to an rgba8 target, encoding wide values in several channels, and read that."},
}};

bool is_single_float(const Format& format) {
  return format.kind == Kind::floating && std::ranges::max(format.bits) == 32;
}
bool is_half_float(const Format& format) {
  return format.kind == Kind::floating && std::ranges::max(format.bits) == 16;
}

Rule filterable(const Format& format) {
  if (format.is_integer()) return {};
  if (format.has_depth()) return gl();  // ES filters depth only through a comparison.
  if (is_single_float(format)) return gl() | es("OES_texture_float_linear");
  if (is_half_float(format))
    return gl() | es("OES_texture_half_float_linear") | (format.is_legacy() ? Rule() : es(3, 0));
  return rules::always;
}

Rule blendable(const Format& format) {
  if (format.is_integer()) return {};
  if (!format.is_float()) return rules::always;
  return rules::clamp_switch | (is_single_float(format) ? es("EXT_float_blend") : es());
}

/// ES 3.0 generates mipmaps for the unsized formats of ES 2.0, and for those that it can both filter and render to.
Rule generates_mipmaps(const Format& format) {
  const bool plain_unsized = format.kind == Kind::unorm && std::ranges::max(format.bits) <= 8;
  const Rule on_es = plain_unsized ? es() | es1() : es(3, 0) & format.support.target;
  return filterable(format) & (gl(1, 4) | on_es);
}

/// Four samples are the least that a required format has, except for integers and, on ES, floats.
Rule must_multisample(const Format& format) {
  if (format.is_integer()) return {};
  const bool from_es_extension =
      format.is_color() && (format.is_float() || format.kind == Kind::snorm || format.bits[0] == 16);
  return gl(3, 0) | (from_es_extension ? Rule() : es(3, 0));
}

Rule readable(const Format& format) {
  if (format.is_color()) return rules::always;
  if (format.layout == Layout::depth_stencil) return gl() | es("NV_read_depth_stencil");
  return gl() | es(format.has_depth() ? "NV_read_depth" : "NV_read_stencil");
}

Feature unpromised(std::string_view format, Operation operation, Probe probe) {
  const Wording& wording = wordings.at(static_cast<std::size_t>(operation));
  return {check_name(format, operation), probe, wording.what, wording.remedy};
}

Feature feature_of(const Format& format, Operation operation) {
  Feature feature = unpromised(format.name, operation, Probe::formats);
  const Support& support = format.support;
  const auto as_target = [&](const Rule& also) {
    feature.promised = support.target & also;
    feature.optional = support.may_target & also;
  };
  switch (operation) {
    case Operation::store:
      feature.promised = support.texture;
      break;
    case Operation::linear:
      feature.promised = support.texture & filterable(format);
      break;
    case Operation::mipmap:
      feature.promised = support.texture & generates_mipmaps(format);
      break;
    case Operation::npot:
      feature.promised = support.texture & rules::npot_textures;
      break;
    case Operation::render:
      as_target(rules::always);
      break;
    case Operation::blend:
      as_target(blendable(format));
      break;
    case Operation::readback:
      as_target(readable(format));
      break;
    case Operation::msaa:
      // ES resolves only between identical formats, and has no BGRA renderbuffer that is sure to match the texture.
      as_target(rules::multisample_fbo & (format.layout == Layout::bgra ? gl() : rules::always));
      feature.promised = feature.promised & must_multisample(format);
      break;
  }
  return feature;
}

Feature feature_of(const CompressedFormat& format, Operation operation) {
  Feature feature = unpromised(format.name, operation, Probe::compressed);
  feature.promised = format.texture;
  if (operation == Operation::store) {
    feature.what = "Uploads known blocks and compares each sampled texel with the codec's specification.";
    feature.remedy = "Transcode to a compressed format that passes, or decode on the CPU and upload rgba8.";
  } else if (operation == Operation::npot) {
    feature.what = "Uploads an image that ends in partial blocks, and samples it past its edge with GL_REPEAT.";
    feature.remedy = "Pad the image to a power of two before compressing it.";
    const bool powers_of_two_only = format.codec == Codec::pvrtc || format.codec == Codec::pvrtc_alpha;
    feature.promised = powers_of_two_only ? Rule() : format.texture & rules::npot_textures;
  }
  return feature;
}

}  // namespace

std::vector<Operation> operations_of(const Format& format) {
  using enum Operation;
  if (format.is_color()) return {store, linear, mipmap, npot, render, blend, msaa, readback};
  return {store, linear, npot, render, msaa, readback};
}

std::string check_name(std::string_view format, Operation operation) {
  return fmt::format("format/{}/{}", format, name_of(operation));
}

bool has_smallest_step(const Format& format) {
  return format.is_color() && !format.is_integer() && !format.is_legacy() && format.kind != Kind::shared_exponent;
}

std::vector<Feature> format_features() {
  std::vector<Feature> features;
  for (const Format& format : formats()) {
    for (const Operation operation : operations_of(format)) features.push_back(feature_of(format, operation));
  }
  for (const CompressedFormat& format : compressed_formats()) {
    for (const Operation operation : compressed_operations) features.push_back(feature_of(format, operation));
  }
  return features;
}

}  // namespace glproof::spec
