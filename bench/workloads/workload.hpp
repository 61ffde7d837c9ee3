#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/workloads/resources.hpp"
#include "core/base/size.hpp"
#include "core/report/report.hpp"

namespace glproof::workloads {

/// A workload set up at one size: a state on the GPU, passes that advance it, and the CPU's answer for it.
/// Any member may throw EarlyVerdict or gl::Refused.
class Simulation {
 public:
  struct Traits {
    int horizon;            ///< Up to this many passes from the seed, `check` notices any that was lost.
    double bytes_per_step;  ///< The least that a step must read and write.
    int steps_per_pass = 1;
  };

  virtual ~Simulation() = default;

  [[nodiscard]] virtual Traits traits() const = 0;

  /// Searches for the fastest settings, if there are any. May change the traits.
  virtual void tune() {}

  /// Goes back to the seed, leaving nothing of an earlier run that could pass for an answer.
  virtual void reset() = 0;

  /// Submits passes without waiting for them.
  virtual void advance(int passes) = 0;

  /// Compares the whole state with the CPU's for `passes` since the reset.
  virtual void check(int passes) = 0;

  /// Adds what is particular to the workload. Called last.
  virtual void annotate(report::Benchmark& /*result*/) {}
};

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
  bool is_in_textures = true;  ///< So the full sweep ends at the texture size limit.
  int first_side = 128;        ///< Of the smallest grid that is tried before the real one.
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
