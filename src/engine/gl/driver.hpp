#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/report/report.hpp"
#include "core/spec/rule.hpp"
#include "engine/gl/context.hpp"

namespace glproof::gl {

/// The current context, with its entry points loaded. Where a facility comes only from an extension (FBOs from
/// EXT_framebuffer_object, timer queries on ES), the core names call the extension's functions.
class Driver {
 public:
  /// Throws NoContext.
  Driver(std::unique_ptr<Context> context, Api api, Purpose purpose);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;

  /// Strings, extensions and limits.
  [[nodiscard]] const report::Context& description() const { return description_; }
  [[nodiscard]] const spec::Capabilities& capabilities() const { return capabilities_; }
  [[nodiscard]] Api api() const { return capabilities_.api; }

  [[nodiscard]] bool has(const spec::Rule& rule) const { return rule.holds(capabilities_); }

  /// Whether the context lists an extension, named in full.
  [[nodiscard]] bool lists(std::string_view extension) const;

  /// A limit by its GL name; 0 if the context lacks it.
  [[nodiscard]] double limit(std::string_view name) const;

  /// Whether fragment shaders have highp, which ES 2.0 leaves optional.
  [[nodiscard]] bool has_highp() const { return has_highp_; }

  /// llvmpipe compiles a second copy of a shader that cannot discard, for each format that it meets. A discard that
  /// never happens saves it a third of the time of a check. No other driver is given one, since some fail on it.
  [[nodiscard]] bool is_llvmpipe() const { return description_.renderer.starts_with("llvmpipe"); }

  // See Context.
  [[nodiscard]] bool use_surface() const { return context_->use_surface(); }
  [[nodiscard]] bool drop_surface() const { return context_->drop_surface(); }

  /// Whether the context was lost, or left undefined by running out of memory. Clears the GL errors.
  [[nodiscard]] bool is_lost() const;

  /// The driver's debug messages since the last call.
  std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

 private:
  std::unique_ptr<Context> context_;
  report::Context description_;
  spec::Capabilities capabilities_;
  bool has_highp_ = true;
  std::vector<std::string> messages_;
};

}  // namespace glproof::gl
