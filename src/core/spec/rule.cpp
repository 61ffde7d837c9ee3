#include "core/spec/rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace glproof::spec {
namespace {

struct Registry {
  std::vector<std::string> names;
  std::unordered_map<std::string, std::size_t> bits;
};

Registry& registry() {
  static Registry instance;
  return instance;
}

constexpr unsigned bit_of(Api api) { return 1U << static_cast<unsigned>(api); }
constexpr unsigned desktop_apis = bit_of(Api::gl_core) | bit_of(Api::gl_compat);

Rule extension_rule(unsigned apis, std::string_view name) {
  const auto [entry, is_new] = registry().bits.emplace(fmt::format("GL_{}", name), registry().names.size());
  if (is_new) registry().names.push_back(entry->first);
  return Rule({.apis = apis, .extensions = ExtensionSet().set(entry->second)});
}

bool includes(const ExtensionSet& all, const ExtensionSet& some) { return (all & some) == some; }

bool implies(const Rule::Way& strong, const Rule::Way& weak) {
  return (strong.apis & ~weak.apis) == 0 && strong.version >= weak.version && strong.glsl >= weak.glsl &&
         includes(strong.extensions, weak.extensions);
}

/// The context as the most demanding way that it meets.
Rule::Way as_way(const Capabilities& capabilities) {
  return {bit_of(capabilities.api), capabilities.version, capabilities.glsl,
          capabilities.extensions.value_or(ExtensionSet())};
}

bool meets_any(const Rule::Way& context, const std::vector<Rule::Way>& ways) {
  return std::ranges::any_of(ways, [&](const Rule::Way& way) { return implies(context, way); });
}

std::string in_words(const Rule::Way& way, Api api) {
  std::vector<std::string> parts;
  if (way.version != Version{}) {
    parts.push_back(fmt::format("OpenGL {}{}.{}", is_es(api) ? "ES " : "", way.version.major, way.version.minor));
  }
  if (way.glsl != 0) parts.push_back(fmt::format("GLSL {}.{:02}", way.glsl / 100, way.glsl % 100));
  for (std::size_t bit = 0; bit < registry().names.size(); ++bit) {
    if (way.extensions[bit]) parts.push_back(registry().names[bit]);
  }
  return parts.empty() ? "every version" : fmt::to_string(fmt::join(parts, " with "));
}

}  // namespace

bool Rule::holds(const Capabilities& capabilities) const { return meets_any(as_way(capabilities), ways_); }

bool Rule::might_hold(const Capabilities& capabilities) const {
  Way best = as_way(capabilities);
  if (!capabilities.extensions) best.extensions.set();
  if (capabilities.version == Version{}) best.version = {9, 9};
  if (capabilities.version == Version{} && capabilities.glsl == 0) best.glsl = 999;
  return meets_any(best, ways_);
}

bool Rule::is_within_reach(const Capabilities& capabilities) const {
  Way best = as_way(capabilities);
  best.extensions.set();
  return meets_any(best, ways_);
}

std::string Rule::describe(Api api) const { return describe_missing({.api = api}); }

std::string Rule::describe_missing(const Capabilities& capabilities) const {
  const Way has = as_way(capabilities);
  Rule missing;
  for (const Way& way : ways_) {
    if ((way.apis & has.apis) == 0) continue;
    missing.add({has.apis, way.version > has.version ? way.version : Version{}, way.glsl > has.glsl ? way.glsl : 0,
                 way.extensions & ~has.extensions});
  }
  std::vector<std::string> choices;
  for (const Way& way : missing.ways_) choices.push_back(in_words(way, capabilities.api));
  return fmt::to_string(fmt::join(choices, " or "));
}

void Rule::add(const Way& way) {
  if (way.apis == 0 || meets_any(way, ways_)) return;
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
      both.add(
          {a.apis & b.apis, std::max(a.version, b.version), std::max(a.glsl, b.glsl), a.extensions | b.extensions});
    }
  }
  return both;
}

Rule gl(int major, int minor) { return Rule({.apis = desktop_apis, .version = {major, minor}}); }
Rule gl(std::string_view extension) { return extension_rule(desktop_apis, extension); }
Rule glsl(int version) { return Rule({.apis = desktop_apis, .glsl = version}); }
Rule compat() { return Rule({.apis = bit_of(Api::gl_compat)}); }
Rule es(int major, int minor) { return Rule({.apis = bit_of(Api::gles), .version = {major, minor}}); }
Rule es(std::string_view extension) { return extension_rule(bit_of(Api::gles), extension); }
Rule es1() { return Rule({.apis = bit_of(Api::gles1)}); }
Rule es1(std::string_view extension) { return extension_rule(bit_of(Api::gles1), extension); }

ExtensionSet extension_set(const std::vector<std::string>& names) {
  const auto& bits = registry().bits;
  ExtensionSet set;
  for (const std::string& name : names) {
    if (const auto found = bits.find(name); found != bits.end()) set.set(found->second);
  }
  return set;
}

const std::vector<std::string>& known_extensions() { return registry().names; }

}  // namespace glproof::spec
