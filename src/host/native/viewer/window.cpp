#include "window.hpp"

#include <glad/gl.h>
// After glad, so that GLFW includes no GL header of its own.
#include <GLFW/glfw3.h>

#include <map>
#include <utility>

#include "host/native/backend/shared_library.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::viewer {
namespace {

std::vector<Key> pressed_keys;

}  // namespace

struct Window::Glfw {
  native::SharedLibrary library{platform::conventions().glfw_library};
  GLPROOF_IMPORT(glfwGetCurrentContext);
  GLPROOF_IMPORT(glfwSetWindowAttrib);
  GLPROOF_IMPORT(glfwGetWindowAttrib);
  GLPROOF_IMPORT(glfwSetWindowSize);
  GLPROOF_IMPORT(glfwGetWindowSize);
  GLPROOF_IMPORT(glfwGetFramebufferSize);
  GLPROOF_IMPORT(glfwSetWindowTitle);
  GLPROOF_IMPORT(glfwShowWindow);
  GLPROOF_IMPORT(glfwWindowShouldClose);
  GLPROOF_IMPORT(glfwSetCharCallback);
  GLPROOF_IMPORT(glfwSetKeyCallback);
  GLPROOF_IMPORT(glfwGetCursorPos);
  GLPROOF_IMPORT(glfwGetMouseButton);
  GLPROOF_IMPORT(glfwPollEvents);
  GLPROOF_IMPORT(glfwSwapInterval);
  GLPROOF_IMPORT(glfwSwapBuffers);
  GLFWwindow* const window = glfwGetCurrentContext();
};

Window::Window(Size size) : glfw_(std::make_unique<Glfw>()) {
  const Glfw& glfw = *glfw_;
  for (const int attribute : {GLFW_RESIZABLE, GLFW_FOCUS_ON_SHOW})
    glfw.glfwSetWindowAttrib(glfw.window, attribute, GLFW_TRUE);
  glfw.glfwSetWindowSize(glfw.window, size.width, size.height);
  // Letters go by what is printed on the key, in any layout.
  glfw.glfwSetCharCallback(glfw.window, [](GLFWwindow*, unsigned letter) {
    static const std::map<unsigned, Key> keys{{'f', Key::fast},  {'s', Key::slow},   {'n', Key::normal},
                                              {'p', Key::pause}, {' ', Key::reseed}, {'h', Key::legend}};
    if (const auto key = keys.find(letter | ('a' - 'A')); key != keys.end()) pressed_keys.push_back(key->second);
  });
  glfw.glfwSetKeyCallback(glfw.window, [](GLFWwindow*, int key, int, int, int) {
    if (key == GLFW_KEY_ESCAPE) pressed_keys.push_back(Key::quit);
  });
  glfw.glfwSwapInterval(1);
  glfw.glfwShowWindow(glfw.window);
}

Window::~Window() = default;

std::vector<Key> Window::take_keys() {
  glfw_->glfwPollEvents();
  if (glfw_->glfwWindowShouldClose(glfw_->window) == GLFW_TRUE) pressed_keys.push_back(Key::quit);
  return std::exchange(pressed_keys, {});
}

Size Window::size() const {
  Size size;
  glfw_->glfwGetFramebufferSize(glfw_->window, &size.width, &size.height);
  return size;
}

std::optional<glm::dvec2> Window::pointer() const {
  if (glfw_->glfwGetWindowAttrib(glfw_->window, GLFW_HOVERED) == GLFW_FALSE) return std::nullopt;
  glm::ivec2 extent;
  glm::dvec2 place;
  glfw_->glfwGetWindowSize(glfw_->window, &extent.x, &extent.y);
  glfw_->glfwGetCursorPos(glfw_->window, &place.x, &place.y);
  return glm::dvec2(place.x, extent.y - place.y) / glm::dvec2(extent);
}

bool Window::is_pressed() const {
  return glfw_->glfwGetMouseButton(glfw_->window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
}

void Window::set_title(const std::string& title) const { glfw_->glfwSetWindowTitle(glfw_->window, title.c_str()); }

void Window::present() const { glfw_->glfwSwapBuffers(glfw_->window); }

}  // namespace glproof::viewer
