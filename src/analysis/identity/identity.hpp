#pragma once

#include <compare>
#include <string>

#include "core/report/report.hpp"
#include "core/spec/capabilities.hpp"

// What a context ran on, in the short names that people use. The gate, the history, the exports, `query`, `check` and
// the site all take it from here.
namespace glproof::identity {

/// It stays the same when the driver is updated.
struct Gpu {
  std::string vendor;  ///< Who designed it; "Software", "Emulator" or "Masked" where no real one is known to answer.
  std::string name;    ///< "Adreno 640", or for WebGL "Adreno 640 in Firefox"
  std::strong_ordering operator<=>(const Gpu&) const = default;

  [[nodiscard]] bool is_software() const { return vendor == "Software"; }
  [[nodiscard]] bool is_hardware() const { return !is_software() && vendor != "Emulator" && vendor != "Masked"; }
};

struct Driver {
  std::string release;        ///< "V@415.0", "r26p0", "Mesa 22.3.6", "Firefox 153"
  spec::Version api_version;  ///< One release that offers two has been set up in two ways.
  std::strong_ordering operator<=>(const Driver&) const = default;
};

/// Speeds may share a line, or an average, only if all of this is equal.
struct Identity {
  Gpu gpu;
  std::string variant;  ///< The user's own name for a set-up: the label `variant`.
  std::string cpu;      ///< Only for a software renderer, whose real device it is.
  Driver driver;
  std::strong_ordering operator<=>(const Identity&) const = default;

  /// "Mesa 22.3.6, as GL 2.1"
  [[nodiscard]] std::string driver_name() const { return driver.release + (variant.empty() ? "" : ", " + variant); }
};

Identity identify(const report::Report& report, const report::Context& context);

/// "Mesa 22.3.6, version 4.5"
std::string describe(const Driver& driver);

}  // namespace glproof::identity
