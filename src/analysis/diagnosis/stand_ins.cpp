#include "analysis/diagnosis/stand_ins.hpp"

#include <algorithm>

#include "core/spec/compressed.hpp"
#include "core/spec/format.hpp"

namespace glproof::diagnosis {
namespace {

using Formats = std::vector<std::string_view>;

Formats wider_than(const spec::Format& format) {
  using spec::Kind;
  const int bits = std::ranges::max(format.bits);
  if (format.has_stencil()) {
    return bits <= 24 ? Formats{"depth24_stencil8", "depth32f_stencil8"} : Formats{"depth32f_stencil8"};
  }
  if (format.has_depth()) {
    if (bits > 24) return {"depth_component32f", "depth32f_stencil8"};
    return {"depth_component24", "depth24_stencil8", "depth_component32f"};
  }
  if (format.kind == Kind::unsigned_integer) return bits <= 16 ? Formats{"rgba16ui", "rgba32ui"} : Formats{"rgba32ui"};
  if (format.kind == Kind::signed_integer) return bits <= 16 ? Formats{"rgba16i", "rgba32i"} : Formats{"rgba32i"};
  if (format.kind == Kind::srgb) return {"srgb8_alpha8", "rgba16f", "rgba32f"};
  if (format.kind == Kind::unorm && bits <= 8) return {"rgba8", "rgba16f", "rgba32f"};
  // A half float has 11 bits of precision.
  return bits <= (format.is_float() ? 16 : 11) ? Formats{"rgba16f", "rgba32f"} : Formats{"rgba32f"};
}

Formats wider_than(const spec::CompressedFormat& format) {
  using spec::Codec;
  const auto is_between = [&](Codec first, Codec last) { return format.codec >= first && format.codec <= last; };
  const bool exceeds_bytes = is_between(Codec::eac_r, Codec::eac_signed_rg) ||
                             is_between(Codec::bptc_unsigned_float, Codec::bptc_signed_float) ||
                             format.codec == Codec::rgtc1_signed || format.codec == Codec::rgtc2_signed;
  if (exceeds_bytes) return {"rgba16f", "rgba32f"};
  if (format.is_srgb) return {"srgb8_alpha8", "rgba16f"};
  return {"compressed_rgba8_etc2_eac", "compressed_rgba_astc_4x4", "compressed_rgba_s3tc_dxt5", "rgba8"};
}

}  // namespace

Formats stand_ins_for(std::string_view format) {
  const auto from = [&](const auto& table) {
    const auto found = std::ranges::find_if(table, [&](const auto& row) { return row.name == format; });
    return found == table.end() ? Formats() : wider_than(*found);
  };
  const Formats plain = from(spec::formats());
  return plain.empty() ? from(spec::compressed_formats()) : plain;
}

}  // namespace glproof::diagnosis
