#include <algorithm>

#include "probes/buffer/routes.hpp"

namespace glproof::probes::cells {
namespace {

struct Reading {
  const char* name;
  Rule promised;
  void (*read)(GLuint buffer, Part, std::uint8_t* destination);  ///< It is bound to GL_ARRAY_BUFFER.
};

std::vector<Reading> readings() {
  return {
      {"sub-data", gl(1, 5),
       [](GLuint, Part part, std::uint8_t* to) { glGetBufferSubData(GL_ARRAY_BUFFER, part.offset, part.size, to); }},
      {"map", gl(1, 5),
       [](GLuint, Part part, std::uint8_t* to) {
         std::copy_n(mapped(glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY)) + part.offset, part.size, to);
         require_unmapped(glUnmapBuffer(GL_ARRAY_BUFFER));
       }},
      {"map-range", rules::map_buffer_range,
       [](GLuint, Part part, std::uint8_t* to) {
         std::copy_n(mapped(glMapBufferRange(GL_ARRAY_BUFFER, part.offset, part.size, GL_MAP_READ_BIT)), part.size, to);
         require_unmapped(glUnmapBuffer(GL_ARRAY_BUFFER));
       }},
      {"named-sub-data", rules::direct_state,
       [](GLuint buffer, Part part, std::uint8_t* to) {
         glBindBuffer(GL_ARRAY_BUFFER, 0);
         glGetNamedBufferSubData(buffer, part.offset, part.size, to);
       }},
  };
}

void read_part(const Reading& reading, Board& /*board*/) {
  constexpr spec::Transfer as_pixels{GL_RGBA, GL_UNSIGNED_BYTE};
  constexpr int first = 5, count = 37;
  const gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, reference::pack(colors_of(0, 64), as_pixels));
  Bytes bytes(4 * count);
  reading.read(buffer.id(), {4 * first, 4 * count}, bytes.data());
  Image words({count, 1}, blank);
  words.texels = reference::unpack(bytes, as_pixels);
  expect(words,
         reference::generate(words.size, [](int x, int) { return reference::around(color_of(first + x), 1e-6); }));
}

}  // namespace

Checks reading_checks() {
  Checks checks;
  for (const Reading& reading : readings()) {
    checks.push_back(on_board(
        row_id("buffer", "read", "function", reading.name),
        {"Reads the middle of a buffer back by this route.", "Read by a route that passes, or keep a copy on the CPU.",
         "Results that the GPU left in a buffer come back wrong."},
        reading.promised, std::bind_front(read_part, reading)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
