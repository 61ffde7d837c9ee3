#include "shader/read/read.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "shader/model/tokens.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {
namespace {

/// Also under a title, or in a Markdown fence.
bool is_json(std::string_view text) {
  const std::string_view first = next_token(text);
  if (first == "{" || (first == "[" && next_token(text.substr(text.find('[') + 1)) != "[")) return true;
  const std::size_t brace = text.find('{');
  return brace != text.npos && next_token(text.substr(brace + 1)) == "\"" &&
         text.substr(0, brace).find("/*") == text.npos && text.find("main") > brace &&
         (text.find("\"renderpass\"") != text.npos || text.find("\"passes\"") != text.npos);
}

void read_json(Builder& builder, const std::string& file_text) {
  const std::string text = next_token(file_text) == "[" ? file_text : report::bare_json(file_text);
  const nlohmann::json document = report::parse_json(text);
  // The API wraps one shader, and the site a list of them.
  const nlohmann::json* shader = &document;
  for (const char* wrapper : {"Shader", "shaders"}) {
    if (shader->contains(wrapper)) shader = &shader->at(wrapper);
  }
  if (shader->is_array()) {
    if (shader->size() != 1) builder.refuse(fmt::format("it holds {}; give one", counted(shader->size(), "shader")));
    shader = &shader->front();
  }
  if (shader->contains("renderpass")) return read_shadertoy(builder, {*shader});
  if (document.contains("Error"))
    builder.refuse(fmt::format("Shadertoy sent no shader: {:.100}", report::dump_json(document)));
  if (!document.is_object() || document.contains("schema_version") || document.contains("needs"))
    builder.refuse(R"(this JSON is neither a pipeline, which has "passes", nor Shadertoy's, which has "renderpass")");
  report::refuse_repeated_keys(text, "give each its own name");
  read_pipeline_file(builder, {document});
}

void read_any(Builder& builder) {
  const std::string& text = builder.sources.text(0);
  if (const auto header = isf_header(text)) return read_isf(builder, {report::parse_json(*header)});
  if (is_json(text)) return read_json(builder, text);
  Stage bare = builder.stage({builder.whole(0)});
  if (follows_glslviewer(builder, bare)) return read_glslviewer(builder, bare);
  read_plain(builder, runnable(builder, 0, std::move(bare)));
}

}  // namespace

Reading read_pipeline(const std::string& path, const Options& options, Files& files) {
  Builder builder(path, options, files);
  try {
    read_any(builder);
  } catch (const InputError& error) {
    // An error in a file that this one names has that file's name already, and gets both.
    if (std::string_view(error.what()).starts_with(path)) throw;
    builder.refuse(error.what());
  }
  return builder.finish();
}

}  // namespace glproof::shader
