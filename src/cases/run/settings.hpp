#pragma once

#include <functional>
#include <vector>

#include "cases/format/command.hpp"
#include "core/base/size.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::cases {

/// The commands of a case that make textures and set state. It puts back what they changed.
class Settings {
 public:
  Settings(const gl::Driver& driver, Size target);
  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;
  ~Settings();

  void apply(const Command& command);

 private:
  void add_texture(const Command& command);
  void enable(GLenum capability);

  const gl::Driver& driver_;
  Size target_;
  std::vector<gl::Texture> textures_;
  std::vector<std::function<void()>> undo_;
};

}  // namespace glproof::cases
