#include "probes/catalog/catalog.hpp"

#include <array>
#include <unordered_map>

#include "probes/probes.hpp"

namespace glproof::catalog {

std::span<const engine::Probe* const> probes() {
  using namespace glproof::probes;
  static const std::array all{&glsl_probe(),    &lang_probe(),       &builtin_probe(),  &fbo_probe(),
                              &formats_probe(), &compressed_probe(), &textures_probe(), &raster_probe(),
                              &context_probe(), &timer_probe(),      &scenes_probe(),   &fragment_probe(),
                              &buffer_probe(),  &draw_probe(),       &compute_probe()};
  return all;
}

const engine::Checks& checks() {
  static const engine::Checks all = [] {
    engine::Checks list;
    for (const engine::Probe* probe : probes()) list.insert(list.end(), probe->checks.begin(), probe->checks.end());
    return list;
  }();
  return all;
}

const engine::Check* find(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const engine::Check*> index;
    for (const engine::Check& check : checks()) index.emplace(check.name(), &check);
    return index;
  }();
  const auto found = by_name.find(name);
  return found == by_name.end() ? nullptr : found->second;
}

engine::Traits traits_of(std::string_view name) {
  const engine::Check* check = find(name);
  return check == nullptr ? engine::Traits{} : check->traits;
}

std::vector<std::string> extensions() {
  probes();  // Building the rules is what names them.
  return spec::known_extensions();
}

}  // namespace glproof::catalog
