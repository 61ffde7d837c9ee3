#pragma once

#include <emscripten/val.h>

#include "engine/gl/context.hpp"

namespace glproof::web {

/// A context that the page has made, and has made current for Emscripten's GL functions.
class WebglContext final : public gl::Context {
 public:
  explicit WebglContext(emscripten::val webgl) : webgl_(std::move(webgl)) {}

  [[nodiscard]] GLADapiproc function(const char* name) const override;
  bool use_surface() override;
  bool drop_surface() override { return false; }
  void amend(report::Context& description) const override;

  /// After its GPU process has died, a browser raises no error until the page yields, and reads nothing back. So this
  /// reads a pixel that is known not to be black. The first call makes that pixel.
  bool answers() override;

 private:
  emscripten::val webgl_;
  GLuint witness_ = 0;  ///< An FBO, which lasts as long as the context.
};

}  // namespace glproof::web
