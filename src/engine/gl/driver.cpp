#include "engine/gl/driver.hpp"

#include <algorithm>

#include "core/spec/rules.hpp"
#include "engine/gl/describe.hpp"
#include "engine/gl/entry_points.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/state.hpp"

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
  load_entry_points(api, *context_);
  description_ = describe_context(api);
  context_->amend(description_);
  capabilities_ = spec::capabilities_of(api, description_.version, description_.glsl_version, description_.extensions);
  alias_entry_points(*this, *context_);
  if (is_es2_or_later(api)) {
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
  reset_state(*this);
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
  if (is_web(api()) && !saw_fatal_error()) {
    reset_state(*this);
    return !context_->answers();
  }
  return saw_fatal_error() || (has(spec::rules::reset_status) && glGetGraphicsResetStatus() != GL_NO_ERROR);
}

}  // namespace glproof::gl
