#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "probes/cells/bytes.hpp"

// One interface block with members of every sort, for the checks of its layouts.
namespace glproof::probes::cells {

/// One scalar in the block.
struct BlockMember {
  const char* expression;
  int std140, std430;  ///< Its offsets (OpenGL 4.6 section 7.6.2.2).
  int value;           ///< From 1 to 255.
  const char* active_name;
  int element = 0, vector = 0, component = 0;  ///< Within that active variable. A matrix's vectors are as stored.
  bool is_whole = false;
};

std::span<const BlockMember> block_members();

/// The block `Members` after those qualifiers, and `float member(int)`, which reads a row of the table.
std::string block_with_members(std::string_view qualifiers);

/// Zeros, but for each member's value.
Bytes bytes_of_members(const std::function<int(const BlockMember&)>& offset_of);

}  // namespace glproof::probes::cells
