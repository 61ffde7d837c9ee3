#include "engine/gl/driver.hpp"

#include <algorithm>

#include "core/spec/rules.hpp"
#include "engine/gl/describe.hpp"
#include "engine/gl/entry_points.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {
namespace {

void GLAD_API_PTR keep_message(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum severity, GLsizei /*length*/,
                               const GLchar* text, const void* destination) {
  constexpr std::size_t most_messages = 8, longest_message = 500;
  auto& messages = *static_cast<std::vector<std::string>*>(const_cast<void*>(destination));
  const std::string_view message = std::string_view(text).substr(0, longest_message);
  if (severity == GL_DEBUG_SEVERITY_NOTIFICATION || messages.size() == most_messages) return;
  if (std::ranges::find(messages, message) == messages.end()) messages.emplace_back(message);
}

}  // namespace

Driver::Driver(std::unique_ptr<Context> context, Api api, Purpose purpose) : context_(std::move(context)) {
  load_entry_points(api, context_->loader());
  description_ = describe_context(api);
  capabilities_ = spec::capabilities_of(api, description_.version, description_.glsl_version, description_.extensions);
  alias_entry_points(*this, context_->loader());
  if (api == Api::gles) {
    std::array<GLint, 2> range{};
    GLint bits = 0;
    glGetShaderPrecisionFormat(GL_FRAGMENT_SHADER, GL_HIGH_FLOAT, range.data(), &bits);
    has_highp_ = bits != 0;
  }
  if (purpose == Purpose::checking && has(spec::rules::debug_output)) {
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(keep_message, &messages_);
  }
  reset_state();
}

bool Driver::lists(std::string_view extension) const {
  return std::binary_search(description_.extensions->begin(), description_.extensions->end(), extension);
}

double Driver::limit(std::string_view name) const {
  const auto found = description_.limits.find(name);
  return found == description_.limits.end() ? 0 : found->second;
}

bool Driver::is_lost() const {
  take_error();
  return saw_fatal_error() || (has(spec::rules::reset_status) && glGetGraphicsResetStatus() != GL_NO_ERROR);
}

void Driver::reset_state() const {
  for (const GLenum capability : {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER})
    glDisable(capability);
  if (has(spec::rules::fbo)) glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (has(spec::rules::srgb_switch)) glDisable(GL_FRAMEBUFFER_SRGB);
  if (has(spec::rules::shaders)) glUseProgram(0);
  if (has(spec::rules::shaders) && api() == Api::gl_compat) glDisable(GL_POINT_SPRITE);
  glActiveTexture(GL_TEXTURE0);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  // By default, signed normalized targets would be clamped to [0, 1] on the way in and out.
  if (has(spec::rules::clamp_switch)) {
    glClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);
    if (api() == Api::gl_compat) glClampColor(GL_CLAMP_FRAGMENT_COLOR, GL_FALSE);
  }
  take_error();
}

}  // namespace glproof::gl
