#include "core/spec/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace glproof::spec {

const std::vector<Feature>& catalog() {
  static const std::vector<Feature> features = [] {
    std::vector<Feature> all;
    for (auto* part : {glsl_features, fbo_features, format_features, raster_features, scene_features}) {
      std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
  }();
  return features;
}

const Feature* find_feature(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Feature*> index;
    for (const Feature& feature : catalog()) index.emplace(feature.name, &feature);
    return index;
  }();
  const auto found = by_name.find(name);
  return found == by_name.end() ? nullptr : found->second;
}

Claim claim(const Feature& feature, const Capabilities& capabilities) {
  if (feature.promised.holds(capabilities)) return Claim::claimed;
  const bool open = feature.promised.might_hold(capabilities) || feature.optional.might_hold(capabilities);
  return open ? Claim::unknown : Claim::unsupported;
}

std::string why_unsupported(const Feature& feature, const Capabilities& capabilities) {
  const std::string missing = (feature.promised | feature.optional).describe_missing(capabilities);
  return missing.empty() ? fmt::format("no version or extension of {} promises it", name_of(capabilities.api))
                         : "needs " + missing;
}

}  // namespace glproof::spec
