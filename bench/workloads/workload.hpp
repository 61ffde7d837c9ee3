#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/workloads/resources.hpp"
#include "core/base/size.hpp"
#include "engine/timing/simulation.hpp"

namespace glproof::workloads {

using timing::Simulation;

/// The sizes of the default run.
struct Defaults {
  std::vector<Size> anywhere;
  std::vector<Size> on_hardware;  ///< As well: those that it takes to keep a GPU busy.
  std::vector<Size> on_request;   ///< As well, if a filter selects them.
};

/// One way to run a workload.
struct Variant {
  std::string name;  ///< PATH/FORMAT/FILTER
  std::function<std::unique_ptr<Simulation>(Resources&, Size)> set_up;
  Defaults defaults;
  bool is_in_textures = true;   ///< So the full sweep ends at the texture size limit.
  int first_side = 128;         ///< Of the smallest grid that is tried before the real one.
  std::vector<Size> own_sweep;  ///< For --full, beside the defaults, where the usual grids make no sense.
};

struct Workload {
  std::string name;
  int version;  ///< Raise it with any change that could move the speed, so that none is blamed on a driver.
  std::vector<Variant> variants;
};

/// In the order of a run.
std::vector<Workload> all_workloads();

/// The default size of most workloads, at which their variants can be compared.
inline constexpr Size usual_size{1024, 1024};

/// `usual_size` if `name` is among `chosen`, else no default size.
Defaults usual_size_for(std::string_view name, std::initializer_list<std::string_view> chosen);

}  // namespace glproof::workloads
