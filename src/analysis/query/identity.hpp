#pragma once

#include <map>
#include <string>
#include <utility>

#include "core/report/report.hpp"

namespace glproof::query {

/// A context's place in the tree of vendor, GPU and driver, in the short names that people use.
struct Identity {
  std::string vendor;  ///< Who designed the GPU; "Software" or "Emulator" where a real one is not what answers.
  std::string gpu;     ///< "Adreno 640"
  std::string driver;  ///< "V@415.0", "r26p0", "Mesa 22.3.6"
  auto operator<=>(const Identity&) const = default;
};

/// Works out identities, each distinct string once: the patterns are slow, and stores repeat themselves.
class Identities {
 public:
  /// The label `variant` tells apart set-ups of one driver.
  Identity of(const report::Context& context, const report::ByName<std::string>& labels = {});

 private:
  std::map<std::pair<std::string, std::string>, Identity> gpus_;
  report::ByName<std::string> drivers_;
};

}  // namespace glproof::query
