#include "shader/read/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "shader/model/tokens.hpp"
#include "shader/read/pass_uniforms.hpp"
#include "shader/read/vertex.hpp"

namespace glproof::shader {

std::vector<Declaration> Draft::declared_uniforms() const {
  std::vector<Declaration> declared;
  std::set<std::string> seen;
  for (const Stage* stage : {&fragment, vertex ? &*vertex : &fragment}) {
    for (const Declaration& each : stage->declarations) {
      if (each.storage == Declaration::Storage::uniform && seen.insert(each.name).second) declared.push_back(each);
    }
  }
  return declared;
}

std::vector<std::pair<std::string, Numbers>> outputs_of(const Stage& fragment) {
  std::vector<Declaration> declared = fragment.declarations;
  std::erase_if(declared, [](const Declaration& each) { return each.storage != Declaration::Storage::out; });
  std::stable_sort(declared.begin(), declared.end(), [](auto& a, auto& b) { return a.location < b.location; });
  std::vector<std::pair<std::string, Numbers>> outputs;
  for (const Declaration& each : declared) {
    for (const std::string& element : each.elements()) outputs.emplace_back(element, each.numbers());
  }
  if (outputs.empty()) outputs.resize(std::max(1, fragment.frag_data_count));
  return outputs;
}

std::string slug_of(std::string_view title) {
  std::string slug = lower_case(title.substr(0, 64));
  std::ranges::replace_if(
      slug, [](char letter) { return !is_word_letter(letter) || letter == '$'; }, '-');
  return slug;
}

Builder::Builder(const std::string& path, const Options& given, Files& users_files)
    : options(given), files(users_files), sources(files, options.include_dirs) {
  sources.open(path);
}

void Builder::refuse(const std::string& cause) const { throw InputError(sources.path(0) + ": " + cause); }

void Builder::note(const std::string& text) {
  if (std::ranges::count(pipeline.notes, text) == 0) pipeline.notes.push_back(text);
}

Stage Builder::stage(const std::vector<Part>& parts, Defines defines) {
  for (const auto& [name, value] : options.defines) defines[name] = value;
  return read_stage(parts, defines, sources);
}

std::optional<Stage> Builder::vertex_stage(const Defines& defines, const std::string& path) {
  if (options.vertex.empty() && path.empty()) return std::nullopt;
  const int file = sources.open(options.vertex.empty() ? path : options.vertex);
  Stage vertex = stage({whole(file)}, defines);
  if (!vertex.functions.contains("main") || !vertex.uses("gl_Position"))
    throw InputError(sources.path(file) + ": not a vertex shader: it needs a main that sets gl_Position");
  const std::string for_built_ins = built_in_attributes(vertex);
  return for_built_ins.empty() ? vertex : stage({{for_built_ins}, whole(file)}, defines);
}

std::vector<Sampler> Builder::samplers_of(const Draft& draft) const {
  static const std::map<std::string_view, Shape> shapes{
      {"sampler2D", Shape::flat}, {"samplerCube", Shape::cube}, {"sampler3D", Shape::volume}};
  std::vector<Sampler> samplers;
  for (const Declaration& each : draft.declared_uniforms()) {
    if (each.is_block)
      refuse(fmt::format("glproof cannot fill the uniform block {}; declare plain uniforms", each.name));
    const std::string_view type = std::string_view(each.type).substr(each.type.find_first_of("iu") == 0 ? 1 : 0);
    const bool is_opaque = type.starts_with("sampler") || type.starts_with("image") || each.type.starts_with("image");
    if (!is_opaque || !(draft.fragment.uses(each.name) || (draft.vertex && draft.vertex->uses(each.name)))) continue;
    if (!shapes.contains(type)) {
      refuse(fmt::format("glproof cannot feed the {} {}; it has sampler2D, samplerCube and sampler3D", each.type,
                         each.name));
    }
    for (const std::string& element : each.elements()) samplers.push_back({element, shapes.at(type), each.numbers()});
  }
  return samplers;
}

Source Builder::add_buffer(Buffer buffer) {
  if (std::ssize(pipeline.buffers) == 2 * max_passes)
    refuse(fmt::format("more than the limit of {} buffers", 2 * max_passes));
  while (std::ranges::count(pipeline.buffers, buffer.name, &Buffer::name) > 0) buffer.name += '_';
  pipeline.buffers.push_back(std::move(buffer));
  return {Source::Kind::buffer, static_cast<int>(pipeline.buffers.size()) - 1};
}

Source Builder::add_screen() {
  const Source screen = add_buffer({.name = "picture", .format = "rgba8", .is_screen = true});
  pipeline.shown = screen.index;
  return screen;
}

bool Builder::skips(const std::string& pass) {
  offer("--skip-pass", pass);
  return std::ranges::count(options.skipped_passes, pass, slug_of) > 0;
}

void Builder::connect_outputs(const Draft& draft, Pass& pass) {
  const auto outputs = outputs_of(draft.fragment);
  if (outputs.size() != draft.targets.size()) {
    refuse(fmt::format("the pass {} has {}, and is given {}", pass.name, counted(outputs.size(), "output"),
                       counted(draft.targets.size(), "buffer")));
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const auto& [variable, numbers] = outputs[i];
    Buffer& buffer = pipeline.buffers[draft.targets[i]];
    const Buffer& first = pipeline.buffers[draft.targets[0]];
    if (buffer.width != first.width || buffer.height != first.height)
      refuse(fmt::format("the pass {} draws to {} and {}, which differ in size", pass.name, first.name, buffer.name));
    if (std::ranges::count(draft.targets, draft.targets[i]) > 1)
      refuse(fmt::format("the pass {} has two outputs to {}", pass.name, buffer.name));
    if (!written_.insert(draft.targets[i]).second && buffer.numbers != numbers)
      refuse(
          fmt::format("the pass {} writes another type of number to {} than an earlier one", pass.name, buffer.name));
    buffer.numbers = numbers;
    pass.outputs.push_back({variable, draft.targets[i]});
  }
}

void Builder::add_pass(Draft draft) {
  while (std::ranges::count(pipeline.passes, draft.name, &Pass::name) > 0) draft.name += '_';
  if (skips(draft.name)) return;
  if (std::ssize(pipeline.passes) == max_passes) refuse(fmt::format("more than the limit of {} passes", max_passes));
  Pass pass{.name = draft.name, .inputs = draft.inputs, .repeat = draft.repeat};
  pass.may_discard = draft.fragment.uses("discard");
  connect_outputs(draft, pass);
  connect_vertex_shader(*this, draft, pass);
  pass.uniforms = uniforms_for(*this, draft);
  for (const Declaration& each : draft.declared_uniforms()) offer("--uniform", each.name);
  samplers_.push_back(samplers_of(draft));
  pass.fragment = std::move(draft.fragment.code);
  pipeline.passes.push_back(std::move(pass));
}

}  // namespace glproof::shader
