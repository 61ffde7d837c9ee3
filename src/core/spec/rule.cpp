#include "core/spec/rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "core/spec/webgl.hpp"

namespace glproof::spec {
namespace {

/// Rules are copied by the thousand, so they share the names of their extensions.
struct Names {
  std::mutex mutex;
  std::set<std::string> all;
};

Names& names() {
  static Names instance;
  return instance;
}

constexpr unsigned bit_of(Api api) { return 1U << static_cast<unsigned>(api); }

constexpr unsigned apis_where(bool (*is_included)(Api)) {
  unsigned bits = 0;
  for (const Api api : all_apis) bits |= is_included(api) ? bit_of(api) : 0;
  return bits;
}

constexpr unsigned desktop_apis = apis_where(is_core_profile) | apis_where(is_compatibility_profile);

constexpr unsigned native_es_apis = apis_where(is_es2_or_later) & apis_where(is_native);

Rule listing(unsigned apis, std::string name) {
  const std::scoped_lock lock(names().mutex);
  return Rule({.apis = apis, .extensions = {&*names().all.insert(std::move(name)).first}});
}

Rule extension_rule(unsigned apis, std::string_view name) { return listing(apis, fmt::format("GL_{}", name)); }

bool needs(const Rule::Way& way, const std::string* extension) {
  return std::ranges::count(way.extensions, extension) != 0;
}

bool implies(const Rule::Way& strong, const Rule::Way& weak) {
  return (strong.apis & ~weak.apis) == 0 && strong.version >= weak.version && strong.glsl >= weak.glsl &&
         std::ranges::all_of(weak.extensions, [&](const std::string* extension) { return needs(strong, extension); });
}

bool lists(const Capabilities& context, const std::string* extension) {
  return context.extensions && context.extensions->contains(*extension);
}

bool lists_all(const Capabilities& context, const Rule::Way& way) {
  return std::ranges::all_of(way.extensions, [&](const std::string* extension) { return lists(context, extension); });
}

/// Whether only extensions could be missing.
bool reaches(const Capabilities& context, const Rule::Way& way) {
  return (way.apis & bit_of(context.api)) != 0 && context.version >= way.version && context.glsl >= way.glsl;
}

std::string in_words(const Rule::Way& way, Api api) {
  std::vector<std::string> parts;
  if (way.version != Version{}) {
    parts.push_back(fmt::format("OpenGL {}{}.{}", is_es(api) ? "ES " : "", way.version.major, way.version.minor));
  }
  if (way.glsl != 0) parts.push_back(fmt::format("GLSL {}.{:02}", way.glsl / 100, way.glsl % 100));
  for (const std::string* extension : way.extensions) parts.push_back(*extension);
  return parts.empty() ? "every version" : fmt::to_string(fmt::join(parts, " with "));
}

}  // namespace

bool Rule::holds(const Capabilities& capabilities) const {
  return std::ranges::any_of(
      ways_, [&](const Way& way) { return reaches(capabilities, way) && lists_all(capabilities, way); });
}

bool Rule::might_hold(const Capabilities& capabilities) const {
  Capabilities best{capabilities.api, capabilities.version, capabilities.glsl};
  if (capabilities.version == Version{}) best.version = {9, 9};
  if (capabilities.version == Version{} && capabilities.glsl == 0) best.glsl = 999;
  return std::ranges::any_of(ways_, [&](const Way& way) {
    return reaches(best, way) && (!capabilities.extensions || lists_all(capabilities, way));
  });
}

bool Rule::is_within_reach(const Capabilities& capabilities) const {
  return std::ranges::any_of(ways_, [&](const Way& way) { return reaches(capabilities, way); });
}

std::string Rule::describe(Api api) const { return describe_missing({.api = api}); }

std::string Rule::describe_missing(const Capabilities& capabilities) const {
  Rule missing;
  for (Way way : ways_) {
    way.apis &= bit_of(capabilities.api);
    if (way.version <= capabilities.version || is_web(capabilities.api)) way.version = {};
    if (way.glsl <= capabilities.glsl) way.glsl = 0;
    std::erase_if(way.extensions, [&](const std::string* extension) { return lists(capabilities, extension); });
    missing.add(way);
  }
  std::vector<std::string> choices;
  for (const Way& way : missing.ways_) choices.push_back(in_words(way, capabilities.api));
  return fmt::to_string(fmt::join(choices, " or "));
}

void Rule::add(const Way& way) {
  if (way.apis == 0 || std::ranges::any_of(ways_, [&](const Way& other) { return implies(way, other); })) return;
  std::erase_if(ways_, [&](const Way& other) { return implies(other, way); });
  ways_.push_back(way);
}

Rule operator|(Rule left, const Rule& right) {
  for (const Rule::Way& way : right.ways_) left.add(way);
  return left;
}

Rule operator&(const Rule& left, const Rule& right) {
  Rule both;
  for (const Rule::Way& a : left.ways_) {
    for (const Rule::Way& b : right.ways_) {
      if ((a.apis & b.apis) == 0) continue;
      Rule::Way way{a.apis & b.apis, std::max(a.version, b.version), std::max(a.glsl, b.glsl), a.extensions};
      for (const std::string* extension : b.extensions) {
        if (!needs(a, extension)) way.extensions.push_back(extension);
      }
      both.add(way);
    }
  }
  return both;
}

Rule gl(int major, int minor) { return Rule({.apis = desktop_apis, .version = {major, minor}}); }
Rule gl(std::string_view extension) { return extension_rule(desktop_apis, extension); }
Rule glsl(int version) { return Rule({.apis = desktop_apis, .glsl = version}); }
Rule compat() { return Rule({.apis = apis_where(is_compatibility_profile)}); }

Rule es(int major, int minor) {
  unsigned apis = native_es_apis;
  for (const Api api : web_apis) apis |= major * 10 + minor <= row_of(api).highest ? bit_of(api) : 0;
  return Rule({.apis = apis, .version = {major, minor}});
}

Rule es(std::string_view extension) {
  Rule rule = extension_rule(native_es_apis, extension);
  for (const Api api : web_apis) {
    const std::string_view counterpart = webgl_counterpart(extension, api);
    if (!counterpart.empty()) rule = rule | listing(bit_of(api), std::string(counterpart));
  }
  return rule;
}

Rule es1() { return Rule({.apis = apis_where(is_es1)}); }
Rule es1(std::string_view extension) { return extension_rule(apis_where(is_es1), extension); }
Rule native() { return Rule({.apis = apis_where(is_native)}); }
Rule webgl(int version) { return Rule({.apis = version == 0 ? apis_where(is_web) : bit_of(web_apis.at(version - 1))}); }
Rule webgl(std::string_view extension) { return listing(apis_where(is_web), std::string(extension)); }

std::vector<std::string> known_extensions() {
  const std::scoped_lock lock(names().mutex);
  return {names().all.begin(), names().all.end()};
}

}  // namespace glproof::spec
