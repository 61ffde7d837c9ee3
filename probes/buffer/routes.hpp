#pragma once

#include <span>
#include <vector>

#include "probes/cells/bytes.hpp"
#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {

/// A buffer, with the application's own copy of what it should hold.
struct Store {
  Board& board;
  GLenum target;
  Bytes contents;
  gl::Buffer buffer;
  std::uint8_t* mapping = nullptr;  ///< Of all of it, if it stays mapped.

  void bind() const { glBindBuffer(target, buffer.id()); }
};

/// The bytes of a Store that have changed.
struct Part {
  GLintptr offset;
  GLsizeiptr size;
};

/// One way to get data into a buffer.
struct Route {
  const char* name;
  Rule promised;
  void (*allocate)(Store&);
  void (*update)(Store&, Part);  ///< Earlier draws from the buffer may still be under way.
};

const std::vector<Route>& routes();

/// The row of that name, which must exist.
const Route& route(std::string_view name);

}  // namespace glproof::probes::cells
