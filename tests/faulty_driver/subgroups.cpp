// Gives a driver the part of GL_KHR_shader_subgroup that Life's shuffles use, for work groups of one subgroup.
#include <regex>

#include "fault.hpp"

namespace faulty {
namespace {

// It takes the liberties that the extension allows: the lanes are not in the order of the work group's invocations,
// and a shuffle from beyond the last lane gives rubbish.
constexpr const char* shuffle_source = R"(
shared uvec2 lane_values[SUBGROUP_SIZE];
uint lane_id() { return uint(SUBGROUP_SIZE - 1) - gl_LocalInvocationIndex; }
uvec2 subgroupShuffleDown(uvec2 value, uint delta) {
  lane_values[lane_id()] = value;
  memoryBarrierShared();
  barrier();
  uint from = lane_id() + delta + uint(EXTRA_DELTA);
  uvec2 result = from < uint(SUBGROUP_SIZE) ? lane_values[from] : uvec2(0x9e3779b9u);
  memoryBarrierShared();
  barrier();
  return result;
}
)";

/// A shader that does not ask for both extensions is left to fail in the compiler.
std::string emulated(std::string source) {
  for (const std::string part : {"basic", "shuffle_relative"}) {
    const std::string request = "#extension GL_KHR_shader_subgroup_" + part + " : require";
    const std::size_t at = source.find(request);
    if (at == std::string::npos) return source;
    source.erase(at, request.size());
  }
  const std::string macros = "\n#define SUBGROUP_SIZE " + fault().subject + "\n#define EXTRA_DELTA 0" + fault().value;
  source = std::regex_replace(source, std::regex(R"(layout\(local_size_x.*)"), "$&" + macros + shuffle_source);
  return std::regex_replace(source, std::regex("gl_SubgroupInvocationID"), "lane_id()");
}

GLuint real_extension_count() {
  GLint count = 0;
  REAL(glGetIntegerv)(GL_NUM_EXTENSIONS, &count);
  return count;
}

}  // namespace

Hooks subgroup_hooks(const Fault& chosen) {
  if (chosen.kind != "subgroups") return {};
  return {
      hook("glGetStringi",
           [](GLenum name, GLuint index) {
             const bool is_added = name == GL_EXTENSIONS && index == real_extension_count();
             return is_added ? reinterpret_cast<const GLubyte*>("GL_KHR_shader_subgroup")
                             : REAL(glGetStringi)(name, index);
           }),
      hook("glGetIntegerv",
           [](GLenum name, GLint* values) {
             if (name == GL_SUBGROUP_SIZE_KHR) {
               *values = static_cast<GLint>(fault().subject_enum());
             } else if (name == GL_SUBGROUP_SUPPORTED_FEATURES_KHR) {
               *values = GL_SUBGROUP_FEATURE_BASIC_BIT_KHR | GL_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT_KHR;
             } else {
               REAL(glGetIntegerv)(name, values);
               if (name == GL_NUM_EXTENSIONS) ++*values;
             }
           }),
      hook("glShaderSource",
           [](GLuint shader, GLsizei count, const GLchar* const* strings, const GLint* lengths) {
             const std::string source = emulated(joined_source(count, strings, lengths));
             const char* text = source.c_str();
             REAL(glShaderSource)(shader, 1, &text, nullptr);
           }),
  };
}

}  // namespace faulty
