// Text that gives GL's strings by name, in any order: es2_info, glxgears -info, chrome://gpu and about:support.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <nlohmann/json.hpp>
#include <span>

#include "analysis/import/extension_list.hpp"
#include "analysis/import/fields.hpp"
#include "analysis/import/importers.hpp"
#include "core/spec/capabilities.hpp"

namespace glproof::import {
namespace {

using Field = Heading::Field;

struct Label {
  std::string_view text;
  Field field;
};

constexpr std::array labels{Label{"GL_VENDOR", Field::vendor},
                            Label{"GL_RENDERER", Field::renderer},
                            Label{"GL_VERSION", Field::version},
                            Label{"GL_SHADING_LANGUAGE_VERSION", Field::glsl_version},
                            Label{"GL_EXTENSIONS", Field::extensions},
                            Label{"WebGL 1 Driver Renderer", Field::renderer},
                            Label{"WebGL 1 Driver Version", Field::version},
                            Label{"WebGL 1 Driver Extensions", Field::extensions},
                            Label{"WebGL 2 Driver Renderer", Field::renderer},
                            Label{"WebGL 2 Driver Version", Field::version},
                            Label{"WebGL 2 Driver Extensions", Field::extensions}};

struct Labelled {
  Label label;
  std::string value;      ///< Empty if it is on the next line.
  std::string_view tool;  ///< If the way in which the value is set off tells.
};

/// The value follows a colon, an equals sign, or the tab or bar of a copied table.
std::optional<Labelled> labelled(std::string_view line) {
  for (const Label& label : labels) {
    if (!boost::istarts_with(line, label.text)) continue;
    const std::string_view rest = line.substr(label.text.size());
    const std::size_t mark = rest.find_first_not_of(" *");
    if (mark != rest.npos && std::string_view(":=\t|").find(rest[mark]) == rest.npos) continue;
    Labelled found{label, std::string(trimmed(rest, " \t*:=|"))};
    if (mark != rest.npos && rest[mark] == '=') found.tool = "glxgears";
    if (mark != rest.npos && rest[mark] == ':' && rest.starts_with("  ")) found.tool = "chrome://gpu";
    if (label.text.starts_with("WebGL")) found.tool = "about:support";
    return found;
  }
  return std::nullopt;
}

class StringsReader {
 public:
  explicit StringsReader(const Lines& lines) : lines_(lines.texts), ends_abruptly_(lines.ends_abruptly) {}

  Converted read() && {
    while (!lines_.empty()) {
      const std::string& line = lines_.front();
      lines_ = lines_.subspan(1);
      if (line.starts_with("EGL_CLIENT_APIS")) tool_ = "es2_info";
      if (boost::icontains(line, "chrome://gpu") || line.starts_with("Graphics Feature Status")) tool_ = "chrome://gpu";
      if (std::optional<Labelled> found = labelled(line)) read_field(std::move(*found));
    }
    close_context();
    return std::move(converted_);
  }

 private:
  void read_field(Labelled found) {
    const Field field = found.label.field;
    if (std::ranges::count(seen_, field) > 0) close_context();
    seen_.push_back(field);
    source_ = found.tool.empty() ? tool_ : found.tool;
    if (field == Field::extensions) {
      context_.extensions = take_extensions(found.value, lines_, ends_abruptly_, notes_);
      return;
    }
    if (found.value.empty() && !lines_.empty() && !labelled(lines_.front())) found.value = lines_.front();
    if (field == Field::vendor) context_.vendor = found.value;
    if (field == Field::renderer) context_.renderer = found.value;
    if (field == Field::version) context_.version = found.value;
    if (field == Field::glsl_version) context_.glsl_version = found.value;
  }

  /// Such names also stand in source code and in prose, so strings that make no context are passed over.
  void close_context() {
    seen_.clear();
    report::Context context = std::exchange(context_, {});
    std::vector<std::string> notes = std::exchange(notes_, {});
    if (context.renderer.empty() || spec::parse_version(context.version) == spec::Version{}) return;
    constexpr std::string_view between = " -- ";  // Firefox joins the vendor and the renderer.
    if (const std::size_t join = context.renderer.find(between);
        source_ == "about:support" && join != std::string::npos) {
      context.vendor = context.renderer.substr(0, join);
      context.renderer.erase(0, join + between.size());
    }
    context.api = api_by_extensions(context);
    std::ranges::move(notes, std::back_inserter(converted_.notes));
    add(report_from(source_, std::move(context)));
  }

  /// Firefox has a context for each version of WebGL. Of two in one API, the later is the more capable.
  void add(report::Report report) {
    std::vector<report::Report>& reports = converted_.reports;
    report::Context& context = report.contexts.front();
    if (reports.empty() || reports.back().source != source_ ||
        reports.back().contexts[0].renderer != context.renderer) {
      return reports.push_back(std::move(report));
    }
    std::erase_if(reports.back().contexts, [&](const report::Context& other) { return other.api == context.api; });
    reports.back().contexts.push_back(std::move(context));
  }

  std::span<const std::string> lines_;
  bool ends_abruptly_;
  Converted converted_;
  std::string tool_ = "GL strings";  ///< Until a line tells which tool printed them.
  std::string source_;
  report::Context context_;
  std::vector<Field> seen_;
  std::vector<std::string> notes_;
};

}  // namespace

Converted read_gl_strings(const Lines& lines) { return StringsReader(lines).read(); }

// What about:support's "Copy raw data" gives.
void read_firefox_json(const nlohmann::json& object, Converted& converted) {
  const nlohmann::json& graphics = object.contains("graphics") ? object["graphics"] : object;
  Lines lines{.ends_abruptly = false};
  for (const int webgl : {1, 2}) {
    for (const auto& [label, key] :
         {std::pair{"Renderer", "Renderer"}, {"Version", "Version"}, {"Extensions", "DriverExtensions"}}) {
      const std::string value = text_of(graphics, fmt::format("webgl{}{}", webgl, key));
      lines.texts.push_back(fmt::format("WebGL {} Driver {}: {}", webgl, label, value));
    }
  }
  Converted found = read_gl_strings(lines);
  std::ranges::move(found.reports, std::back_inserter(converted.reports));
  std::ranges::move(found.notes, std::back_inserter(converted.notes));
}

}  // namespace glproof::import
