#include "probes/compute/words.hpp"

#include <cstring>

#include "core/reference/torus.hpp"

namespace glproof::probes::cells {
namespace {

Image as_pixels(const Words& words) {
  Image image({static_cast<int>(words.size() + 3) / 4, 1}, blank);
  for (int word = 0; word < std::ssize(words); ++word) image.texels[word / 4][word % 4] = words[word];
  return image;
}

}  // namespace

gl::Buffer storage(GLuint binding, const Words& words) {
  gl::Buffer buffer = make_buffer(GL_SHADER_STORAGE_BUFFER, words, GL_DYNAMIC_READ);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffer.id());
  return buffer;
}

Words read_words(const gl::Buffer& buffer, std::size_t count) {
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glBindBuffer(GL_COPY_READ_BUFFER, buffer.id());
  Words words(count);
  const std::ptrdiff_t bytes = 4 * std::ssize(words);
  std::memcpy(words.data(), mapped(glMapBufferRange(GL_COPY_READ_BUFFER, 0, bytes, GL_MAP_READ_BIT)), bytes);
  require_unmapped(glUnmapBuffer(GL_COPY_READ_BUFFER));
  return words;
}

void expect_words(const gl::Buffer& buffer, const Words& expected, std::string_view what) {
  const Image right = as_pixels(expected);
  expect(as_pixels(read_words(buffer, expected.size())),
         reference::generate(right.size, [&](int x, int) { return reference::around(right.at(x, 0)); }), what);
}

Words noise_words(int count) {
  return reference::generate({count, 1}, [](int x, int) { return static_cast<std::uint32_t>(reference::noise(x)); })
      .texels;
}

}  // namespace glproof::probes::cells
