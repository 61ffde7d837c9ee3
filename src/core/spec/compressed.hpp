#pragma once

#include <glad/gl.h>

#include <string>
#include <vector>

#include "core/spec/rule.hpp"

namespace glproof::spec {

/// How the bytes of a compressed image become texels. Each family is one run of values.
enum class Codec {
  etc1,
  etc2,
  etc2_punchthrough,
  etc2_eac,
  eac_r,
  eac_signed_r,
  eac_rg,
  eac_signed_rg,
  dxt1,
  dxt1_alpha,
  dxt3,
  dxt5,
  rgtc1,
  rgtc1_signed,
  rgtc2,
  rgtc2_signed,
  bptc,
  bptc_unsigned_float,
  bptc_signed_float,
  astc,
  pvrtc,
  pvrtc_alpha,
  palette
};

struct CompressedFormat {
  std::string name;
  GLenum internal;
  Codec codec;
  Rule texture;
  bool is_srgb = false;
  int block_width = 4, block_height = 4;
  int index_bits = 0;             ///< Palettes only.
  const char* entry_format = "";  ///< Palettes only: the format of an entry.

  /// What promises an image that ends in partial blocks, where the context has such sizes at all.
  [[nodiscard]] Rule partial_blocks() const;
};

const std::vector<CompressedFormat>& compressed_formats();

}  // namespace glproof::spec
