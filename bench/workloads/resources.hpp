#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/reference/life.hpp"
#include "core/spec/format.hpp"
#include "core/spec/operation.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/mesh.hpp"
#include "engine/gl/program.hpp"
#include "engine/host.hpp"

namespace glproof::workloads {

using Pins = report::ByName<std::int64_t>;

/// What the simulations of one context share. Each `require` throws gl::Unsupported or gl::Unavailable.
class Resources {
 public:
  Resources(const gl::Driver& driver, engine::Host& host, Pins pins = {})
      : driver_(driver), host_(host), pins_(std::move(pins)) {}

  [[nodiscard]] const gl::Driver& driver() const { return driver_; }
  [[nodiscard]] engine::Host& host() const { return host_; }
  [[nodiscard]] const Pins& pins() const { return pins_; }

  void require(const spec::Rule& rule) const;

  /// That the check for this operation on the format is promised, or at least optional.
  void require(std::string_view format, spec::Operation operation) const;

  /// Whether so much memory can be taken without harm to the rest of the desktop.
  [[nodiscard]] bool can_spare(double bytes) const;
  void require_memory(double bytes) const;

  /// That the device can hold `count` such textures, and a shader can tell their texels apart.
  void require_textures(const spec::Format& format, Size size, int count) const;

  /// Each is compiled once, so a simulation must set every uniform that it uses. Leaves the program in use.
  const gl::Program& fragment_program(std::string_view body, const gl::Preamble& preamble = {});
  const gl::Program& compute_program(std::string_view body, const gl::Preamble& preamble);

  const gl::Mesh& quad();

  /// The CPU's Life, which is kept while the size stays the same.
  std::shared_ptr<reference::Life> life(Size size);

 private:
  template <class Build>
  const gl::Program& program(std::string_view body, const gl::Preamble& preamble, Build build);

  const gl::Driver& driver_;
  engine::Host& host_;
  Pins pins_;
  std::map<std::string, gl::Program> programs_;
  std::optional<gl::Mesh> quad_;
  std::shared_ptr<reference::Life> life_;
};

/// The nominal size of a texel.
double bytes_per_texel(const spec::Format& format);

}  // namespace glproof::workloads
