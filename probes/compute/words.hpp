#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "probes/cells/checks.hpp"

// What compute shaders read and write.
namespace glproof::probes::cells {

using Words = std::vector<std::uint32_t>;

/// A storage buffer with these words, on that binding.
gl::Buffer storage(GLuint binding, const Words& words);

/// The first words of a buffer that a shader wrote.
Words read_words(const gl::Buffer& buffer, std::size_t count);

/// Compares them as one row of pixels, of four words each.
void expect_words(const gl::Buffer& buffer, const Words& expected, std::string_view what = "");

/// Words that look random.
Words noise_words(int count);

}  // namespace glproof::probes::cells
