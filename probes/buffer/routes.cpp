#include "probes/buffer/routes.hpp"

#include <algorithm>

namespace glproof::probes::cells {
namespace {

GLsizeiptr size_of(const Store& store) { return std::ssize(store.contents); }
const std::uint8_t* start_of(const Store& store, Part part) { return &store.contents[part.offset]; }

void allocate_mutable(Store& store) {
  store.bind();
  glBufferData(store.target, size_of(store), store.contents.data(), GL_DYNAMIC_DRAW);
}

template <GLbitfield flags>
void allocate_immutable(Store& store) {
  store.bind();
  glBufferStorage(store.target, size_of(store), store.contents.data(), flags);
}

template <GLbitfield storage_flags, GLbitfield mapping_flags>
void allocate_mapped(Store& store) {
  constexpr GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | storage_flags;
  allocate_immutable<flags>(store);
  store.mapping = mapped(glMapBufferRange(store.target, 0, size_of(store), flags | mapping_flags));
}

/// The direct-state calls must not depend on what is bound.
GLuint unbound(const Store& store) {
  store.bind();
  glBindBuffer(store.target, 0);
  return store.buffer.id();
}

void allocate_named(Store& store) {
  glNamedBufferData(unbound(store), size_of(store), store.contents.data(), GL_DYNAMIC_DRAW);
}

void allocate_named_immutable(Store& store) {
  glNamedBufferStorage(unbound(store), size_of(store), store.contents.data(), GL_DYNAMIC_STORAGE_BIT);
}

void replace_part(Store& store, Part part) {
  store.bind();
  glBufferSubData(store.target, part.offset, part.size, start_of(store, part));
}

void orphan_and_fill(Store& store, Part /*part*/) {
  store.bind();
  glBufferData(store.target, size_of(store), nullptr, GL_STREAM_DRAW);
  replace_part(store, {0, size_of(store)});
}

void map_whole(Store& store, Part part) {
  store.bind();
  std::copy_n(start_of(store, part), part.size, mapped(glMapBuffer(store.target, GL_WRITE_ONLY)) + part.offset);
  require_unmapped(glUnmapBuffer(store.target));
}

template <GLbitfield flags>
void map_part(Store& store, Part part) {
  if ((flags & GL_MAP_INVALIDATE_BUFFER_BIT) != 0) part = {0, size_of(store)};
  if ((flags & GL_MAP_UNSYNCHRONIZED_BIT) != 0) store.board.gpu.host.wait_for_gpu();
  store.bind();
  std::copy_n(start_of(store, part), part.size,
              mapped(glMapBufferRange(store.target, part.offset, part.size, GL_MAP_WRITE_BIT | flags)));
  require_unmapped(glUnmapBuffer(store.target));
}

// The mapping starts before the part, since a flush counts from the start of the mapping and not of the buffer.
void map_and_flush(Store& store, Part part) {
  const GLintptr lead = part.offset / 2;
  store.bind();
  std::uint8_t* memory = mapped(glMapBufferRange(store.target, part.offset - lead, lead + part.size,
                                                 GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT));
  std::copy_n(start_of(store, part), part.size, memory + lead);
  glFlushMappedBufferRange(store.target, lead, part.size);
  require_unmapped(glUnmapBuffer(store.target));
}

void write_in_place(Store& store, Part part) {
  store.board.gpu.host.wait_for_gpu();
  std::copy_n(start_of(store, part), part.size, store.mapping + part.offset);
}

void write_and_flush(Store& store, Part part) {
  write_in_place(store, part);
  store.bind();
  glFlushMappedBufferRange(store.target, part.offset, part.size);
}

constexpr GLintptr staging_offset = 16;

/// WebGL copies only between buffers that were first bound to targets of one kind.
gl::Buffer staged(const Store& store, Part part) {
  Bytes bytes(staging_offset + part.size);
  std::copy_n(start_of(store, part), part.size, &bytes[staging_offset]);
  return make_buffer(store.target, bytes, GL_STREAM_DRAW);
}

void copy_part(Store& store, Part part) {
  const gl::Buffer staging = staged(store, part);
  glBindBuffer(GL_COPY_READ_BUFFER, staging.id());
  glBindBuffer(GL_COPY_WRITE_BUFFER, store.buffer.id());
  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, staging_offset, part.offset, part.size);
}

/// Calls `clear` with each word of the part, and its offset.
template <class Clear>
void for_each_word(const Store& store, Part part, Clear clear) {
  for (GLintptr offset = part.offset; offset < part.offset + part.size; offset += 4)
    clear(offset, &store.contents[offset]);
}

void clear_words(Store& store, Part part) {
  store.bind();
  for_each_word(store, part, [&](GLintptr offset, const void* word) {
    glClearBufferSubData(store.target, GL_R32UI, offset, 4, GL_RED_INTEGER, GL_UNSIGNED_INT, word);
  });
}

void clear_named_words(Store& store, Part part) {
  for_each_word(store, part, [name = unbound(store)](GLintptr offset, const void* word) {
    glClearNamedBufferSubData(name, GL_R32UI, offset, 4, GL_RED_INTEGER, GL_UNSIGNED_INT, word);
  });
}

void replace_named_part(Store& store, Part part) {
  glNamedBufferSubData(unbound(store), part.offset, part.size, start_of(store, part));
}

void map_named_part(Store& store, Part part) {
  std::copy_n(start_of(store, part), part.size,
              mapped(glMapNamedBufferRange(unbound(store), part.offset, part.size, GL_MAP_WRITE_BIT)));
  require_unmapped(glUnmapNamedBuffer(store.buffer.id()));
}

void copy_named_part(Store& store, Part part) {
  const gl::Buffer staging = staged(store, part);
  glCopyNamedBufferSubData(staging.id(), unbound(store), staging_offset, part.offset, part.size);
}

}  // namespace

const std::vector<Route>& routes() {
  using rules::buffer_storage, rules::direct_state, rules::map_buffer_range;
  static const std::vector<Route> all{
      {"data", rules::vertex_buffers, allocate_mutable, [](Store& store, Part) { allocate_mutable(store); }},
      {"sub-data", rules::vertex_buffers, allocate_mutable, replace_part},
      {"orphan", gl(1, 5) | es(), allocate_mutable, orphan_and_fill},
      {"map", rules::map_buffer, allocate_mutable, map_whole},
      {"map-range", map_buffer_range, allocate_mutable, map_part<0>},
      {"map-invalidate-range", map_buffer_range, allocate_mutable, map_part<GL_MAP_INVALIDATE_RANGE_BIT>},
      {"map-invalidate-buffer", map_buffer_range, allocate_mutable, map_part<GL_MAP_INVALIDATE_BUFFER_BIT>},
      {"map-unsynchronized", map_buffer_range, allocate_mutable, map_part<GL_MAP_UNSYNCHRONIZED_BIT>},
      {"map-flush", map_buffer_range, allocate_mutable, map_and_flush},
      {"immutable", buffer_storage, allocate_immutable<GL_DYNAMIC_STORAGE_BIT>, replace_part},
      {"persistent-coherent", buffer_storage, allocate_mapped<GL_MAP_COHERENT_BIT, 0>, write_in_place},
      {"persistent-flush", buffer_storage, allocate_mapped<0, GL_MAP_FLUSH_EXPLICIT_BIT>, write_and_flush},
      {"copy", rules::copy_buffer, allocate_mutable, copy_part},
      {"clear", gl(4, 3), allocate_mutable, clear_words},
      {"named-sub-data", direct_state, allocate_named, replace_named_part},
      {"named-immutable", direct_state & buffer_storage, allocate_named_immutable, replace_named_part},
      {"named-map", direct_state, allocate_named, map_named_part},
      {"named-copy", direct_state, allocate_named, copy_named_part},
      {"named-clear", direct_state & gl(4, 3), allocate_named, clear_named_words},
  };
  return all;
}

const Route& route(std::string_view name) {
  return *std::ranges::find_if(routes(), [&](const Route& row) { return row.name == name; });
}

}  // namespace glproof::probes::cells
