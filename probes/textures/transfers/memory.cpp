#include "probes/textures/transfers/memory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/gl/buffer.hpp"
#include "probes/textures/model/surface.hpp"

namespace glproof::probes::textures {
namespace {

struct StoreField {
  const char* name;
  int Store::*value;
  GLenum unpack, pack;
};

constexpr auto store_fields = std::to_array<StoreField>({
    {"alignment", &Store::alignment, GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT},
    {"row length", &Store::row_length, GL_UNPACK_ROW_LENGTH, GL_PACK_ROW_LENGTH},
    {"skip pixels", &Store::skip_pixels, GL_UNPACK_SKIP_PIXELS, GL_PACK_SKIP_PIXELS},
    {"skip rows", &Store::skip_rows, GL_UNPACK_SKIP_ROWS, GL_PACK_SKIP_ROWS},
    {"image height", &Store::image_height, GL_UNPACK_IMAGE_HEIGHT, GL_PACK_IMAGE_HEIGHT},
    {"skip images", &Store::skip_images, GL_UNPACK_SKIP_IMAGES, GL_PACK_SKIP_IMAGES},
    {"swap bytes", &Store::swap_bytes, GL_UNPACK_SWAP_BYTES, GL_PACK_SWAP_BYTES},
});

/// Sets only what differs, since not every API has every setting.
void change_store(Direction direction, const Store& from, const Store& to) {
  for (const StoreField& field : store_fields) {
    if (from.*field.value != to.*field.value)
      glPixelStorei(direction == Direction::pack ? field.pack : field.unpack, to.*field.value);
  }
}

/// Reverses each element: a channel, or the whole of a packed pixel.
void swap_elements(reference::Bytes& bytes, GLenum type) {
  const bool is_packed = type == GL_UNSIGNED_SHORT_5_6_5;
  const std::size_t element = reference::bytes_per_pixel({is_packed ? GLenum{GL_RGB} : GL_RED, type});
  for (auto first = bytes.begin(); first != bytes.end(); first += element) std::reverse(first, first + element);
}

/// The nearest values that a transfer's type holds, in the channels that it has.
std::vector<Color> through(spec::Transfer transfer, const std::vector<Color>& texels) {
  return reference::unpack(reference::pack(texels, transfer), transfer);
}

}  // namespace

std::string Store::describe() const {
  std::vector<std::string> parts;
  for (const StoreField& field : store_fields) {
    if (this->*field.value != Store{}.*field.value || field.value == &Store::alignment)
      parts.push_back(fmt::format("{} {}", field.name, this->*field.value));
  }
  if (offset != 0) parts.push_back(fmt::format("offset {}", offset));
  return fmt::to_string(fmt::join(parts, ", "));
}

UsingStore::UsingStore(Direction direction, const Store& store) : direction_(direction), store_(store) {
  change_store(direction_, {}, store_);
}

UsingStore::~UsingStore() { change_store(direction_, store_, {}); }

std::size_t Layout::row_stride() const {
  const std::size_t bytes = (store.row_length != 0 ? store.row_length : size.x) * reference::bytes_per_pixel(transfer);
  return (bytes + store.alignment - 1) / store.alignment * store.alignment;
}

std::size_t Layout::address(glm::ivec3 place) const {
  const int rows = (store.skip_images + place.z) * (store.image_height != 0 ? store.image_height : size.y) +
                   store.skip_rows + place.y;
  return store.offset + rows * row_stride() + (store.skip_pixels + place.x) * reference::bytes_per_pixel(transfer);
}

std::size_t Layout::length() const { return address({size.x, size.y - 1, size.z - 1}); }

reference::Bytes Layout::lay_out(const Block<Color>& texels) const {
  reference::Bytes tight = reference::pack(texels.texels, transfer), memory(length(), filler);
  if (store.swap_bytes != 0) swap_elements(tight, transfer.type);
  const std::size_t row = size.x * reference::bytes_per_pixel(transfer);
  auto next = tight.begin();
  for_each_place({1, size.y, size.z}, [&](glm::ivec3 start) {
    std::copy_n(next, row, &memory.at(address(start)));
    next += row;
  });
  return memory;
}

void Layout::expect_in(const reference::Bytes& memory, const Block<Range>& values) const {
  const std::size_t pixel = reference::bytes_per_pixel(transfer), row = size.x * pixel;
  const std::size_t unpadded = std::max(store.row_length, size.x) * pixel;
  reference::Bytes tight, rest = memory;
  for_each_place({1, size.y, size.z}, [&](glm::ivec3 start) {
    const std::size_t first = address(start), padding = first - store.skip_pixels * pixel + unpadded;
    tight.insert(tight.end(), &memory.at(first), &memory.at(first) + row);
    std::fill_n(&rest.at(first), row, filler);
    for (std::size_t at = padding; at + unpadded < padding + row_stride() && at < length(); ++at) rest[at] = filler;
  });
  if (store.swap_bytes != 0) swap_elements(tight, transfer.type);
  // Layers lie one above another.
  Image image;
  reference::Grid<Range> right;
  image.size = right.size = {size.x, size.y * size.z};
  image.texels = reference::unpack(tight, transfer);
  right.texels = values.texels;
  expect(image, right);
  const auto written = std::ranges::find_if(rest, [](std::uint8_t byte) { return byte != filler; });
  if (written != rest.end()) {
    throw gl::Wrong(fmt::format("byte {}, which is no pixel's", written - rest.begin()), fmt::to_string(filler),
                    fmt::to_string(*written));
  }
}

PixelMemory::PixelMemory(const gl::Driver& driver, Direction direction, Memory memory, reference::Bytes bytes)
    : driver_(driver),
      binding_(direction == Direction::pack ? GL_PIXEL_PACK_BUFFER : GL_PIXEL_UNPACK_BUFFER),
      bytes_(std::move(bytes)) {
  if (memory == Memory::client) return;
  glBindBuffer(binding_, buffer_.emplace().id());
  glBufferData(binding_, std::ssize(bytes_), bytes_.data(),
               direction == Direction::pack ? GL_STREAM_READ : GL_STREAM_DRAW);
}

void* PixelMemory::at(std::size_t address) { return buffer_ ? reinterpret_cast<void*>(address) : &bytes_.at(address); }

const reference::Bytes& PixelMemory::contents() {
  gl::throw_on_error("reading the pixels");
  if (buffer_) bytes_ = gl::read_buffer(driver_, binding_, bytes_.size());
  return bytes_;
}

void unpack_into(const Gpu& gpu, KnownTexture& texture, const Box& box, const Store& store, Memory memory, Upload call,
                 std::optional<spec::Transfer> transfer) {
  const Layout layout{store, box.size, transfer.value_or(texture.route().transfer)};
  Block<Color> texels = texture.fresh(box.size);
  texels.texels = through(layout.transfer, texels.texels);
  PixelMemory pixels(gpu.driver, Direction::unpack, memory, layout.lay_out(texels));
  const UsingStore settings(Direction::unpack, store);
  if (call == Upload::image) texture.tex_image(box, pixels.at(store.offset), transfer);
  if (call == Upload::sub_image) texture.tex_sub_image(box, pixels.at(store.offset), transfer);
  texture.note(box, texels);
}

Block<Range> as_packed(Block<Range> values, const spec::Format& format, spec::Transfer transfer) {
  // The channels that the transfer has are those that keep what goes in.
  spec::Format carried = format;
  const Color kept = through(transfer, {Color(1)})[0] - through(transfer, {Color(0)})[0];
  for (int channel = 0; channel < 4; ++channel) carried.bits[channel] *= static_cast<int>(kept[channel]);
  const double step = format.is_integer() ? 0 : transfer.type == GL_UNSIGNED_SHORT_5_6_5 ? 1.0 / 31 : 1.001 / 255;
  for (Range& range : values.texels) range = with_missing_channels(carried, range).widened(Color(step));
  return values;
}

void expect_packed(const Gpu& gpu, const KnownTexture& texture, const Box& box, const Store& store, Memory memory,
                   spec::Transfer transfer) {
  // A buffer that is too short is refused, but only room to spare shows a write past the end of client memory.
  constexpr std::size_t guard = 64;
  const Layout layout{store, box.size, transfer};
  PixelMemory pixels(gpu.driver, Direction::pack, memory,
                     reference::Bytes(layout.length() + (memory == Memory::client ? guard : 0), Layout::filler));
  const UsingStore settings(Direction::pack, store);
  // Emscripten sizes a read in WebGL 1 by the unpack alignment.
  const UsingStore sizing(Direction::unpack, {.alignment = gpu.driver.api() == Api::webgl1 ? store.alignment : 1});
  glReadPixels(box.origin.x, box.origin.y, box.size.x, box.size.y, transfer.format, transfer.type,
               pixels.at(store.offset));
  layout.expect_in(pixels.contents(), as_packed(texture.record(box), texture.format(), transfer));
}

}  // namespace glproof::probes::textures
