#include "host/native/backend/backend.hpp"
// After glad, so that GLFW includes no GL header of its own.
#include <GLFW/glfw3.h>

#include "core/base/error.hpp"
#include "host/native/backend/shared_library.hpp"

namespace glproof::native {
namespace {

struct Glfw {
  SharedLibrary library{platform::conventions().glfw_library};
  GLPROOF_IMPORT(glfwInit);
  GLPROOF_IMPORT(glfwGetError);
  GLPROOF_IMPORT(glfwDefaultWindowHints);
  GLPROOF_IMPORT(glfwWindowHint);
  GLPROOF_IMPORT(glfwCreateWindow);
  GLPROOF_IMPORT(glfwDestroyWindow);
  GLPROOF_IMPORT(glfwShowWindow);
  GLPROOF_IMPORT(glfwMakeContextCurrent);
  GLPROOF_IMPORT(glfwGetProcAddress);
};

class GlfwContext final : public gl::Context {
 public:
  GlfwContext(const Glfw& glfw, GLFWwindow* window) : glfw_(glfw), window_(window) {
    glfw.glfwMakeContextCurrent(window);
  }
  GlfwContext(const GlfwContext&) = delete;
  GlfwContext& operator=(const GlfwContext&) = delete;
  ~GlfwContext() override { glfw_.glfwDestroyWindow(window_); }

  [[nodiscard]] GLADapiproc function(const char* name) const override { return glfw_.glfwGetProcAddress(name); }

  /// A hidden window owns no pixels, so what is drawn to it is undefined.
  bool use_surface() override {
    glfw_.glfwShowWindow(window_);
    return true;
  }

  bool drop_surface() override { return false; }

 private:
  Glfw glfw_;
  GLFWwindow* window_;
};

/// The desktop picks the device, so there is one.
class GlfwBackend final : public Backend {
 public:
  GlfwBackend() {
    if (glfw_.glfwInit() == GLFW_TRUE) return;
    const char* cause = nullptr;
    glfw_.glfwGetError(&cause);
    throw NoContext(std::string("GLFW could not start: ") + (cause != nullptr ? cause : "no reason given"));
  }

  engine::DeviceCount count_devices() override { return {1, 0}; }

  std::unique_ptr<gl::Context> try_context(int /*device*/, const Request& request) override {
    const auto hint = glfw_.glfwWindowHint;
    glfw_.glfwDefaultWindowHints();
    hint(GLFW_VISIBLE, GLFW_FALSE);
    hint(GLFW_FOCUS_ON_SHOW, GLFW_FALSE);
    hint(GLFW_RESIZABLE, GLFW_FALSE);
    hint(GLFW_CLIENT_API, is_es(request.api) ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    hint(GLFW_CONTEXT_VERSION_MAJOR, request.version.major);
    hint(GLFW_CONTEXT_VERSION_MINOR, request.version.minor);
    if (!is_es(request.api) && request.version >= spec::Version{3, 2}) {
      hint(GLFW_OPENGL_PROFILE, is_core_profile(request.api) ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_COMPAT_PROFILE);
    }
    hint(GLFW_OPENGL_DEBUG_CONTEXT, request.debug ? GLFW_TRUE : GLFW_FALSE);
    // GLFW can only ask to be told of a loss along with robust access, which changes what a driver does.
    GLFWwindow* window =
        glfw_.glfwCreateWindow(gl::surface_size.width, gl::surface_size.height, "glproof", nullptr, nullptr);
    return window == nullptr ? nullptr : std::make_unique<GlfwContext>(glfw_, window);
  }

 private:
  Glfw glfw_;
};

}  // namespace

std::unique_ptr<Backend> glfw_backend() { return std::make_unique<GlfwBackend>(); }

}  // namespace glproof::native
