#include "bench/suite/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "core/base/glob.hpp"

namespace glproof::bench {
namespace {

using Sizes = std::vector<Size>;

/// A browser may be a phone's, so unless a filter asks for them it is spared the sizes that keep a large GPU busy.
bool takes_large_sizes(const gl::Driver& driver, bool is_filtered) {
  return !driver.description().software && (is_filtered || !is_web(driver.api()));
}

Sizes default_sizes(const workloads::Variant& variant, const gl::Driver& driver, bool is_filtered = true) {
  Sizes sizes = variant.defaults.anywhere;
  if (is_filtered) std::ranges::copy(variant.defaults.on_request, std::back_inserter(sizes));
  if (takes_large_sizes(driver, is_filtered))
    std::ranges::copy(variant.defaults.on_hardware, std::back_inserter(sizes));
  return sizes;
}

Sizes full_sizes(const workloads::Variant& variant, const gl::Driver& driver) {
  const Sizes usual{{40, 40}, {256, 256}, {1000, 333}, {1024, 1024}, {1920, 1080}};
  Sizes sizes = variant.own_sweep.empty() ? usual : variant.own_sweep;
  std::ranges::copy(default_sizes(variant, driver), std::back_inserter(sizes));
  if (!variant.own_sweep.empty()) return sizes;
  const double largest = variant.is_in_textures ? driver.limit("GL_MAX_TEXTURE_SIZE") : 65536;
  for (int side = 4096; side <= largest; side *= 2) sizes.push_back({side, side});
  return sizes;
}

/// The size that a filter ends in, if it does.
Sizes named_size(const std::string& filter) {
  const std::optional<Size> size = parse_size(filter.substr(filter.find_last_of("/*") + 1));
  return size ? Sizes{*size} : Sizes{};
}

std::vector<std::string> filters_of(const Request& work, const gl::Driver& driver) {
  if (!work.filters.empty()) return work.filters;
  // From OpenGL 3.2 on there is a core profile too, with the same compiler and so the same speeds.
  const bool repeats_core = is_compatibility_profile(driver.api()) && driver.has(spec::gl(3, 2));
  if (repeats_core && !work.full) return {"life/classic/rgba8/*", "life/packed/*", "life/compute/*"};
  if (driver.has(spec::webgl(1)) && !work.full) return {"copy/classic/rgba8/*", "life/classic/rgba8/*"};
  return {"*"};
}

}  // namespace

std::string yardstick_name(const gl::Driver& driver) {
  return fmt::format("copy/classic/rgba8/nearest/{0}x{0}", takes_large_sizes(driver, false) ? 4096 : 1024);
}

std::vector<SelectedBenchmark> select_benchmarks(const std::vector<workloads::Workload>& workloads, const Request& work,
                                                 const gl::Driver& driver) {
  std::map<std::tuple<bool, int, std::int64_t, int>, SelectedBenchmark> chosen;  // by its place in the run
  const auto choose = [&](const std::string& filter, bool is_requested, auto sizes_of) {
    bool matched = false;
    int rank = 0;
    for (const workloads::Workload& workload : workloads) {
      for (const workloads::Variant& variant : workload.variants) {
        ++rank;
        for (const Size size : sizes_of(variant, driver)) {
          const std::string name = fmt::format("{}/{}/{}", workload.name, variant.name, size_text(size));
          if (!matches_glob(filter, name)) continue;
          SelectedBenchmark& entry = chosen[{name != yardstick_name(driver), rank, size.area(), size.width}];
          entry = {name, &workload, &variant, size, is_requested || entry.is_requested || work.scene.size == size};
          matched = true;
        }
      }
    }
    return matched;
  };
  const auto usual_sizes = [&](auto& variant, auto&) { return default_sizes(variant, driver, !work.filters.empty()); };
  for (const std::string& filter : filters_of(work, driver)) {
    if (choose(filter, true, [size = named_size(filter)](auto&, auto&) { return size; })) continue;
    // A filter for something that the default run leaves out would otherwise select nothing.
    if (work.full || !choose(filter, false, usual_sizes)) choose(filter, work.full, full_sizes);
  }
  std::vector<SelectedBenchmark> selected;
  selected.reserve(chosen.size());
  for (auto& entry : chosen) selected.push_back(std::move(entry.second));
  return selected;
}

}  // namespace glproof::bench
