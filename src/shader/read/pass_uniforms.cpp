#include "shader/read/pass_uniforms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "shader/model/uniforms.hpp"

namespace glproof::shader {
namespace {

using Meaning = Uniform::Meaning;

/// By the names that Shadertoy, glslViewer, GLSL Sandbox and raylib use.
std::optional<Uniform> usual_uniform(const std::string& name, const Draft& draft) {
  const auto is = [&](auto... names) { return ((name == std::string_view(names)) || ...); };
  if (is("iResolution", "u_resolution", "resolution")) return Uniform{Meaning::size};
  if (is("iTime", "iGlobalTime", "u_time", "time") || name.starts_with("iChannelTime[")) return Uniform{Meaning::time};
  if (is("iFrame", "u_frame", "frame")) return Uniform{Meaning::frame};
  if (is("iTimeDelta", "u_delta")) return Uniform{Meaning::fixed, {1.0 / frame_rate}};
  if (is("iFrameRate")) return Uniform{Meaning::fixed, {frame_rate}};
  if (is("iSampleRate")) return Uniform{Meaning::fixed, {44100}};
  if (is("iMouse", "u_mouse")) return Uniform{Meaning::mouse};
  if (is("mouse")) return Uniform{Meaning::pointer};
  if (is("iDate", "u_date")) return Uniform{Meaning::date};
  if (is("texel")) return Uniform{Meaning::texel};
  if (is("colDiffuse", "u_pixelDensity")) return Uniform{Meaning::fixed, {1, 1, 1, 1}};
  const bool is_channel = name.starts_with("iChannelResolution[");
  for (const Input& input : draft.inputs) {
    if (is_channel ? input.sampler == fmt::format("iChannel{}", name[name.size() - 2])
                   : name == input.sampler + "Resolution") {
      return Uniform{Meaning::size, {}, input.source};
    }
  }
  return is_channel ? std::optional(Uniform{Meaning::size}) : std::nullopt;
}

/// A vertex shader's matrices must leave the quad where it is.
std::optional<Uniform> identity_for(const Declaration& declaration, const Draft& draft) {
  const int side = declaration.type == "mat4" ? 4 : declaration.type == "mat3" ? 3 : 0;
  if (side == 0 || !draft.vertex || !draft.vertex->uses(declaration.name)) return std::nullopt;
  Uniform identity{Meaning::fixed, std::vector<double>(side * side)};
  for (int i = 0; i < side; ++i) identity.numbers[i * (side + 1)] = 1;
  return identity;
}

/// `name` is the declared one, or an element or a member of it.
void check_count(Builder& builder, const Declaration& declaration, const std::string& name, std::size_t count) {
  const bool is_whole = name == declaration.name;
  if (declaration.components() == 0) {
    if (!is_whole) return;
    builder.refuse(fmt::format("{} is a {}: set a struct's members one by one, and a sampler with --texture", name,
                               declaration.type));
  }
  const std::vector<std::string> elements = declaration.elements();
  const bool is_long = declaration.length < 0 || std::ssize(elements) < declaration.length;
  if (!is_whole && !is_long && std::ranges::count(elements, name) == 0)
    builder.refuse(fmt::format("the uniform {} has no part {}", declaration.name, name));
  if (is_whole && declaration.length < 0) return;
  const std::size_t room = declaration.components() * (is_whole ? std::max(declaration.length, 1) : 1);
  if (count == room) return;
  const std::string mismatch =
      fmt::format("the uniform {} holds {}, and is given {}", name, counted(room, "number"), count);
  if (count > room) builder.refuse(mismatch);
  builder.note(mismatch + "; the rest are zero");
}

}  // namespace

decltype(Pass::uniforms) uniforms_for(Builder& builder, const Draft& draft) {
  auto given = draft.uniforms;
  for (const auto& [name, numbers] : builder.options.uniforms) given[name] = {Meaning::fixed, numbers};
  decltype(Pass::uniforms) uniforms;
  for (const Declaration& declaration : draft.declared_uniforms()) {
    const std::string& root = declaration.name;
    if (!given.contains(root)) {
      if (declaration.is_initialised) {
        uniforms[root] = {Meaning::initialised};
      } else if (const auto identity = identity_for(declaration, draft)) {
        uniforms[root] = *identity;
        builder.note(fmt::format("the vertex shader's {} is the identity, since no --uniform sets it", root));
      }
      for (const std::string& element : declaration.elements()) {
        if (const auto usual = usual_uniform(element, draft)) uniforms[element] = *usual;
      }
    }
    for (auto each = given.lower_bound(root); each != given.end() && each->first.starts_with(root); ++each) {
      const auto& [name, uniform] = *each;
      if (name.substr(0, name.find_first_of(".[")) != root) continue;
      if (uniform.meaning == Meaning::fixed) check_count(builder, declaration, name, uniform.numbers.size());
      uniforms[name] = uniform;
    }
  }
  return uniforms;
}

}  // namespace glproof::shader
