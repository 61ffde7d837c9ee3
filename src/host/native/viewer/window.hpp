#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/size.hpp"

namespace glproof::viewer {

enum class Key { fast, slow, normal, pause, reseed, legend, quit };

/// The current GLFW context's window, shown and made resizable.
class Window {
 public:
  explicit Window(Size size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Those pressed since the last call. Closing the window is `quit`.
  std::vector<Key> take_keys();

  /// In pixels; empty while minimised.
  [[nodiscard]] Size size() const;

  /// From 0 to 1, y up; absent while it is elsewhere.
  [[nodiscard]] std::optional<glm::dvec2> pointer() const;
  [[nodiscard]] bool is_pressed() const;

  void set_title(const std::string& title) const;
  void present() const;

 private:
  struct Glfw;
  std::unique_ptr<Glfw> glfw_;
};

}  // namespace glproof::viewer
