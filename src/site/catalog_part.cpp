#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "analysis/diagnosis/labels.hpp"
#include "probes/catalog/catalog.hpp"
#include "site/parts.hpp"
#include "site/pool.hpp"

namespace glproof::site {
namespace {

std::string promise_words(const engine::Check& feature, Api api) {
  std::string promised = feature.promised.describe(api);
  const std::string optional = feature.optional.describe(api);
  // Beside a promise, desktop GL's many ways of merely allowing a feature would be noise.
  if (optional.empty() || optional == promised || (!promised.empty() && !is_es(api))) return promised;
  if (promised.empty()) return "The driver, if it accepts: it is free to decline under " + optional;
  return fmt::format("{}. Left to the driver under {}", promised, optional);
}

/// The word for an API in the attribute `supported` of the Khronos registry.
std::string_view registry_word(Api api) {
  if (is_es(api)) return is_es1(api) ? "gles1" : "gles2";
  return "gl";  // Drivers list in the core profile much that the registry does not mark for it.
}

}  // namespace

nlohmann::json catalog_part() {
  using nlohmann::json;
  Pool texts, kinds;
  json checks = json::array(), kind_rows = json::array();
  for (const engine::Check& feature : catalog::checks()) {
    const engine::Wording& wording = feature.wording;
    std::vector<std::string_view> axes;
    for (const engine::Id::Axis& axis : feature.id.axes()) axes.push_back(axis.name);
    const engine::KnownFault known = feature.known_fault.value_or(engine::KnownFault{});
    // What a sweep's checks share.
    std::vector<std::size_t> kind{texts.number_of(std::string(diagnosis::family_named(feature.id.family()).name)),
                                  texts.number_of(fmt::to_string(fmt::join(axes, "/"))),
                                  texts.number_of(wording.remedy),
                                  texts.number_of(wording.affects),
                                  texts.number_of(known.hardware),
                                  texts.number_of(known.source)};
    for (const Api api : all_apis) kind.push_back(texts.number_of(promise_words(feature, api)));
    const std::size_t number = kinds.number_of(fmt::to_string(fmt::join(kind, ",")));
    if (number == kind_rows.size()) kind_rows.push_back(kind);
    checks.push_back(texts.number_of(wording.what));
    checks.push_back(number);
  }
  return {{"texts", texts.texts()}, {"kinds", kind_rows}, {"checks", checks}};
}

unsigned apis_with_extension(std::string_view name) {
  using Row = std::pair<std::string_view, std::string_view>;
  static constexpr auto rows = std::to_array<Row>({
#include "registry_extension_apis.inc"
  });
  static const std::unordered_map<std::string_view, std::string_view> registry(rows.begin(), rows.end());
  const auto row = registry.find(name);
  const bool is_native_name = name.starts_with("GL_");
  unsigned apis = 0;
  for (const Api api : all_apis) {
    const bool is_there =
        row == registry.end()
            ? is_native(api) == is_native_name
            : is_native(api) && row->second.find(fmt::format("|{}|", registry_word(api))) != std::string_view::npos;
    apis |= is_there ? 1U << static_cast<unsigned>(api) : 0;
  }
  return apis;
}

}  // namespace glproof::site
