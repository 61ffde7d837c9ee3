#include "shader/read/vertex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"

namespace glproof::shader {
namespace {

using Storage = Declaration::Storage;

/// What a stage is given for each vertex or fragment, apart from built-ins.
std::vector<Declaration> inputs_of(const Stage& stage, Storage old_keyword) {
  std::vector<Declaration> inputs = stage.declarations;
  std::erase_if(inputs, [&](const Declaration& each) {
    return (each.storage != Storage::in && each.storage != old_keyword) || each.name.starts_with("gl_");
  });
  return inputs;
}

/// The varyings of glslViewer and raylib, which each have a vertex shader of their own.
const char* usual_varying(const std::string& name) {
  if (name == "v_texcoord" || name == "fragTexCoord") return "glproof_place";
  if (name == "v_color" || name == "fragColor") return "vec4(1.0)";
  if (name == "v_normal") return "vec4(0.0, 0.0, 1.0, 0.0)";
  return name == "v_position" ? "glproof_position" : nullptr;
}

Code written_vertex_shader(const Builder& builder, const Stage& fragment) {
  std::string declarations, statements;
  std::vector<std::string> used, unknown;
  bool can_guess = true;
  for (const Declaration& each : inputs_of(fragment, Storage::varying)) {
    const bool is_plain = (each.type == "float" || each.type.starts_with("vec")) && each.length == 0;
    const char* const usual = usual_varying(each.name);
    if (fragment.uses(each.name) || each.is_block) {
      used.push_back(each.name);
      if (usual == nullptr || !is_plain) unknown.push_back(each.name);
      can_guess = can_guess && is_plain;
    }
    if (!is_plain) continue;
    declarations += fmt::format("{} glproof_out {} {};\n", each.qualifiers, each.type, each.name);
    statements += fmt::format("{} = {}({});\n", each.name, each.type, usual == nullptr ? "glproof_place" : usual);
  }
  if (!unknown.empty() && (used.size() > 1 || !can_guess)) {
    builder.refuse(fmt::format("nothing says what feeds the varying{} {}; give its vertex shader with --vertex FILE",
                               unknown.size() > 1 ? "s" : "", fmt::join(unknown, ", ")));
  }
  if (fragment.uses("gl_TexCoord")) statements += "gl_TexCoord[0] = glproof_place;\n";
  if (fragment.uses("gl_Color")) statements += "gl_FrontColor = vec4(1.0);\n";
  Code code;
  code.append(
      "#if __VERSION__ < 130\n#define glproof_out varying\nattribute vec4 glproof_position;\n"
      "#else\n#define glproof_out out\nin vec4 glproof_position;\n#endif");
  code.append(declarations);
  code.append("void main() {\nvec4 glproof_place = vec4(glproof_position.xy * 0.5 + 0.5, 0.0, 1.0);");
  code.append(statements + "gl_Position = glproof_position;\n}");
  return code;
}

std::optional<Attribute::Meaning> meaning_of(const std::string& attribute) {
  std::string name = lower_case(attribute);
  if (const std::size_t at = name.find("vertex"); at != std::string::npos) name.erase(at, 6);
  const auto holds = [&](const char* part) { return name.find(part) != std::string::npos; };
  if (holds("pos")) return Attribute::Meaning::position;
  if (holds("col")) return Attribute::Meaning::color;
  if (holds("norm")) return Attribute::Meaning::normal;
  if (holds("tex") || holds("uv") || name == "st" || name.ends_with("_st") || name.ends_with("tc"))
    return Attribute::Meaning::place;
  return std::nullopt;
}

/// By their names. If none is named as the position, it is the first that has no other meaning.
std::vector<Attribute> attributes_of(const Builder& builder, const Stage& vertex) {
  std::vector<Declaration> declared = inputs_of(vertex, Storage::attribute);
  std::erase_if(declared, [&](const Declaration& each) { return !vertex.uses(each.name); });
  bool has_position = std::ranges::any_of(
      declared, [](const Declaration& each) { return meaning_of(each.name) == Attribute::Meaning::position; });
  std::vector<Attribute> attributes;
  for (const Declaration& each : declared) {
    std::optional<Attribute::Meaning> meaning = meaning_of(each.name);
    if (!meaning && !std::exchange(has_position, true)) meaning = Attribute::Meaning::position;
    if (!meaning && lower_case(each.name).ends_with("coord")) meaning = Attribute::Meaning::place;
    if (!meaning || !each.type.starts_with("vec") || each.length != 0) {
      builder.refuse(
          fmt::format("nothing says what feeds the attribute {}; the quad has vectors named as a position, texcoord, "
                      "color or normal",
                      each.name));
    }
    attributes.push_back({each.name, *meaning});
  }
  return attributes;
}

}  // namespace

std::string built_in_attributes(const Stage& vertex) {
  return vertex.uses("gl_MultiTexCoord0") ? "#define gl_MultiTexCoord0 vec4(gl_Vertex.xy * 0.5 + 0.5, 0.0, 1.0)" : "";
}

void connect_vertex_shader(Builder& builder, Draft& draft, Pass& pass) {
  Code& fragment = draft.fragment.code;
  if (draft.vertex) {
    for (const Declaration& each : inputs_of(draft.fragment, Storage::varying)) {
      if (each.is_block || !draft.fragment.uses(each.name) || each.location) continue;
      if (std::ranges::count(draft.vertex->declarations, each.name, &Declaration::name) == 0) {
        builder.refuse(
            fmt::format("the vertex shader has no varying {}; give the right one with --vertex FILE", each.name));
      }
    }
    pass.vertex = draft.vertex->code;
    pass.attributes = attributes_of(builder, *draft.vertex);
  } else {
    pass.vertex = written_vertex_shader(builder, draft.fragment);
    pass.attributes = {{"glproof_position"}};
  }
  // A stage that names no version takes the other's.
  Code &to = fragment.version ? pass.vertex : fragment, &from = fragment.version ? fragment : pass.vertex;
  if (to.version) return;
  to.version = from.version;
  to.profile = from.profile;
}

}  // namespace glproof::shader
