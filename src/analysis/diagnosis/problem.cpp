#include "analysis/diagnosis/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "analysis/diagnosis/dependencies.hpp"
#include "analysis/diagnosis/labels.hpp"

namespace glproof::diagnosis {
namespace {

std::vector<std::string> values_on(const Cause& cause, std::string_view axis) {
  return among_roots(cause, [&](const Fault& fault) { return fault.id.axis(axis); });
}

/// The formats, as words to put before "textures": one by name, else their classes, and nothing if all fail.
std::string which_formats(const Cause& cause) {
  const std::vector<std::string> formats = values_on(cause, "format");
  const auto classes = among_roots(cause, [](const Fault& fault) { return format_class(fault.id.axis("format")); });
  if (formats.size() == 1) return formats.front() + ' ';
  if (classes.size() <= 2) return word_list(classes) + ' ';
  const Fault& first = cause.front();
  return passes(*first.context, format_check("rgba8", first.id.axis("operation"))) ? "several kinds of " : "";
}

std::string format_activity(const Cause& cause) {
  static const std::map<std::string_view, std::string_view> patterns{
      {"store", "uploading {}textures"},
      {"linear", "filtering {}textures"},
      {"mipmap", "making mipmaps of {}textures"},
      {"npot", "using {}textures whose size is no power of two"},
      {"render", "drawing to {}textures"},
      {"blend", "blending into {}textures"},
      {"msaa", "antialiasing {}targets by multisampling"},
      {"readback", "reading {}textures back"},
  };
  const std::vector<std::string> operations = values_on(cause, "operation");
  const auto found = operations.size() == 1 ? patterns.find(operations.front()) : patterns.end();
  return fmt::format(fmt::runtime(found == patterns.end() ? "using {}textures" : found->second), which_formats(cause));
}

/// What tells these checks from the rest of their family: the values on each axis that has few of them.
std::string particulars(const Cause& cause) {
  const engine::Id& first = cause.front().id;
  std::vector<std::string> parts;
  for (const engine::Id::Axis& axis : first.axes()) {
    std::vector<std::string> values = values_on(cause, axis.name);
    std::erase(values, "none");
    if (!values.empty() && (parts.empty() || values.size() <= 2)) parts.push_back(word_list(values));
  }
  return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

std::string affects_of(const Cause& cause) {
  const auto texts =
      among_roots(cause, [](const Fault& fault) { return fault.check != nullptr ? fault.check->wording.affects : ""; });
  if (!texts.empty()) return texts.size() == 1 ? texts[0] : texts[0] + ' ' + texts[1];
  if (cause.front().id.family() == users_shader_family) return "The shader does not look as it should on this driver.";
  if (cause.front().id.family() == benchmark_family)
    return "Textures that are sampled, drawn or transferred in this way get wrong pixels, at least in places.";
  return "An application that does the same work gets a wrong picture, or none.";
}

/// " in ES 1", where that is not most of the report.
std::string confined_to(const Cause& cause, const report::Report& report) {
  const std::vector<Api> apis = apis_of(cause);
  return 2 * apis.size() <= report.contexts.size() ? " in " + api_list(apis) : "";
}

}  // namespace

Problem describe_problem(Cause cause, const report::Report& report) {
  constexpr std::array outcomes{"gives wrong results", "is refused", "hangs the driver", "crashes the driver"};
  const Fault& first = cause.front();
  const bool is_of_formats = first.id.family() == "format";
  std::string activity = is_of_formats ? format_activity(cause) : std::string(family_named(first.id.family()).activity);
  const std::string subject = first.is_known_fault()
                                  ? fmt::format("the usage behind the known fault {}", first.id.axis("name"))
                              : is_of_formats ? activity
                                              : activity + particulars(cause);
  std::string title = fmt::format("{} {}{}", subject, outcomes.at(static_cast<std::size_t>(first.symptom())),
                                  confined_to(cause, report));
  title.front() = static_cast<char>(std::toupper(title.front()));
  return {std::move(activity), std::move(title), affects_of(cause), remedy_for(cause, report), std::move(cause)};
}

Problem describe_unusable(Cause faults, const report::Report& report) {
  const std::vector<std::string> basics = basic_checks();
  std::stable_partition(faults.begin(), faults.end(),
                        [&](const Fault& fault) { return std::ranges::count(basics, fault.name) > 0; });
  const std::vector<Api> failing = apis_of(faults);
  std::vector<Api> sound;
  for (const report::Context& context : report.contexts) {
    const auto is_right = [&](const std::string& name) { return passes(context, name); };
    if (std::ranges::count(failing, context.api) == 0 && std::ranges::all_of(basics, is_right))
      sound.push_back(context.api);
  }
  Remedy remedy{"This report shows no way round. Update or reinstall the driver, or use another device."};
  if (!sound.empty())
    remedy = {fmt::format("Use {}, where the basics pass.", api_list(sound, "or")), Basis::shown, basics};
  return {"drawing anything", "The basics fail in " + api_list(failing),
          "Nearly every application draws wrongly, or not at all.", std::move(remedy), std::move(faults)};
}

}  // namespace glproof::diagnosis
