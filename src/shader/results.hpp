#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shader/model/pipeline.hpp"

// The results that the user's shader gets in each context.
namespace glproof::shader {

/// Of the checks, and of a picture, unless the options give one.
inline constexpr Size usual_size{256, 256};

/// The side of the first frame that is drawn, before anything is known of its cost.
inline constexpr int first_side = 4;

/// A file's stem, as it can stand in a result's name and in a filter. Letters of other scripts stay.
std::string name_for(std::string_view file);

/// shader/NAME
std::string main_check(const std::string& name);

/// One format for each buffer.
using Formats = std::vector<std::string>;

/// A run with some buffers in another format, whose drift is measured.
struct FormatTrial {
  std::string format;
  std::optional<int> buffer;  ///< Absent: every state buffer that holds the format's type of number.
};

/// Only the format that is named, if one is. Otherwise those that ping-pong commonly uses, and where there are several
/// state buffers, each alone in eight and in sixteen bits.
std::vector<FormatTrial> format_trials(const Pipeline& pipeline, const std::string& named);

std::vector<int> buffers_in(const Pipeline& pipeline, const FormatTrial& trial);

/// What drift is measured from: every state buffer in 32 bits.
Formats widest_formats(const Pipeline& pipeline);

/// Whether one draw fills one buffer of the whole size. Its speed is then taken by format, and otherwise by pass.
bool is_one_draw(const Pipeline& pipeline);

/// The parts of a benchmark's name between "shader" and the size.
std::string frame_variant(const std::string& name, const std::string& named_format);
std::string pass_variant(const std::string& name, const Pass& pass);

}  // namespace glproof::shader
