// The text of glxinfo, eglinfo and wflinfo. Each "version" line opens a context, on the renderer named last.

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <span>

#include "analysis/import/dump_lines.hpp"
#include "analysis/import/extension_list.hpp"
#include "analysis/import/fields.hpp"
#include "analysis/import/importers.hpp"
#include "core/base/error.hpp"
#include "core/spec/capabilities.hpp"

namespace glproof::import {
namespace {

/// Takes a line such as "GL_MAX_VIEWPORT_DIMS = 16384, 16384".
void read_limit(report::Context& context, std::string_view name, std::string_view value) {
  // These stand twice, with different values, for vertex and for fragment assembly programs.
  if (name.starts_with("GL_MAX_PROGRAM_") && name.ends_with("_ARB")) return;
  for (const std::string_view suffix : {"_ARB", "_EXT", "_NV"}) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  const std::size_t comma = value.find(", ");
  if (comma == std::string_view::npos) return add_limit(context, name, value);
  // Of a range, the upper end is the limit; of two dimensions, the width.
  add_limit(context, name, name.ends_with("_RANGE") ? value.substr(comma + 1) : value.substr(0, comma));
}

class DumpReader {
 public:
  explicit DumpReader(const Lines& lines) : lines_(lines.texts), ends_abruptly_(lines.ends_abruptly) {}

  Converted read(bool must_find) && {
    while (!lines_.empty()) {
      const std::string& line = next_line();
      if (const auto heading = heading_of(line)) {
        read_heading(*heading);
      } else if (boost::istarts_with(line, "Waffle ")) {
        after_waffle_ = true;
      } else if (boost::istarts_with(line, "EGL API version")) {
        saw_egl_ = true;
      }
    }
    close_context();
    if (must_find && converted_.reports.empty()) explain_absence();
    return std::move(converted_);
  }

 private:
  const std::string& next_line() {
    const std::string& line = lines_.front();
    lines_ = lines_.subspan(1);
    return line;
  }

  void read_heading(const Heading& heading) {
    using Field = Heading::Field;
    if (heading.field == Field::vendor) {
      vendor_ = heading.value;
    } else if (heading.field == Field::renderer) {
      renderer_ = heading.value;
    } else if (heading.field == Field::version) {
      open_context(heading);
    } else if (!context_ || heading.api != heading_api_) {
      // The version line of this profile was cut out, and its facts must not go to another.
    } else if (heading.field == Field::glsl_version) {
      if (heading.value != "None") context_->glsl_version = heading.value;
    } else if (heading.field == Field::extensions) {
      context_->extensions = take_extensions(heading.value, lines_, ends_abruptly_, converted_.notes);
    } else {
      read_limits();
    }
  }

  void open_context(const Heading& heading) {
    close_context();
    if (spec::parse_version(heading.value) == spec::Version{}) {
      converted_.notes.push_back(fmt::format("left out a context whose version is \"{:.80}\"", heading.value));
      return;
    }
    heading_api_ = heading.api;
    source_ = heading.says_string ? "glxinfo" : "eglinfo";
    if (std::exchange(after_waffle_, false)) source_ = "wflinfo";
    context_ = {
        .api = api_of(heading.value, heading.api), .vendor = vendor_, .renderer = renderer_, .version = heading.value};
  }

  void read_limits() {
    while (!lines_.empty() && !heading_of(lines_.front()) && !boost::istarts_with(lines_.front(), "Waffle ")) {
      const std::string_view line = next_line();
      const std::size_t equals = line.find('=');
      if (line.starts_with("GL_") && equals != std::string_view::npos) {
        read_limit(*context_, trimmed(line.substr(0, equals)), line.substr(equals + 1));
      }
    }
  }

  /// A report covers one device and has one context of each API, so anything else begins the next report.
  void close_context() {
    if (!context_) return;
    if (source_ == "wflinfo") context_->api = api_by_extensions(*context_);
    report::Report report = report_from(source_, *std::exchange(context_, std::nullopt));
    report::Context& added = report.contexts.front();
    const auto fits_beside = [&](const report::Context& other) {
      return other.api != added.api && other.renderer == added.renderer;
    };
    auto& reports = converted_.reports;
    if (!reports.empty() && reports.back().source == source_ &&
        std::ranges::all_of(reports.back().contexts, fits_beside)) {
      reports.back().contexts.push_back(std::move(added));
    } else {
      reports.push_back(std::move(report));
    }
  }

  void explain_absence() const {
    if (!renderer_.empty() || !vendor_.empty() || !converted_.notes.empty()) {
      throw InputError("it has no line such as \"OpenGL version string: 4.6\"; give the tool's whole output");
    }
    if (saw_egl_) {
      throw InputError(
          "this eglinfo output says nothing about OpenGL, as before mesa-utils 9.0; use glxinfo, wflinfo or "
          "`glproof probe`");
    }
  }

  std::span<const std::string> lines_;
  bool ends_abruptly_;
  Converted converted_;
  std::string vendor_, renderer_, source_;
  std::optional<report::Context> context_;
  Api heading_api_ = Api::gl_compat;
  bool after_waffle_ = false, saw_egl_ = false;
};

}  // namespace

Converted read_dump(const Lines& lines, bool must_find) { return DumpReader(lines).read(must_find); }

}  // namespace glproof::import
