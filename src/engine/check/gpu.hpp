#pragma once

#include <map>
#include <memory>
#include <typeindex>

#include "engine/gl/painter.hpp"
#include "engine/gl/texture_reader.hpp"
#include "engine/host.hpp"

namespace glproof::engine {

/// What the checks of one context share, so that a shader is compiled once.
class Gpu {
 public:
  Gpu(gl::Driver& context, Host& place) : driver(context), host(place) {}

  /// This context's one `Tool`, for what only some probes need. It is made from the driver on first use.
  template <class Tool>
  Tool& tool() {
    std::shared_ptr<void>& kept = tools_[typeid(Tool)];
    if (!kept) kept = std::make_shared<Tool>(driver);
    return *static_cast<Tool*>(kept.get());
  }

  gl::Driver& driver;
  Host& host;
  gl::Painter painter{driver};
  gl::TextureReader reader{driver};
  bool follows_crash = false;  ///< Whether this context takes up a run after a crash or a hang.

 private:
  std::map<std::type_index, std::shared_ptr<void>> tools_;
};

}  // namespace glproof::engine
