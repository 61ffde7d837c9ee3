#pragma once

#include <functional>
#include <vector>

#include "shader/execute/compile.hpp"
#include "shader/machine/program.hpp"
#include "shader/machine/texture.hpp"
#include "shader/results.hpp"

namespace glproof::shader {

/// Calls `job(0)` to `job(count - 1)`, on several threads if there are any.
using ShareOut = std::function<void(int count, const std::function<void(int)>& job)>;

/// A buffer's two textures. See the model.
struct Sides {
  Texture newer, older;
};

/// Of every buffer.
using State = std::vector<Sides>;

/// A pipeline as the CPU runs it, at one size and in one set of formats: what all its runs share.
class Executor {
 public:
  /// The pipeline must outlive it. Throws InputError for what the CPU cannot run.
  Executor(const Pipeline& model, const std::vector<CompiledPass>& compiled, const Formats& buffer_formats, Size size,
           ShareOut sharing);

  /// Before the first frame.
  [[nodiscard]] State start() const;

  /// Each site that an output depends on, as often and in the order that the passes have it.
  [[nodiscard]] std::vector<int> sites_in_order() const;

  struct Stages {
    Program vertex, fragment;  ///< The second has just the pass's outputs, in their order.
  };

  const Pipeline& pipeline;
  Size whole;
  ShareOut share_out;
  std::vector<const spec::Format*> formats;
  Sites sites;
  std::vector<Stages> passes;
  std::vector<Texture> images;
};

/// Each buffer's own format, or else its widest.
Formats reference_formats(const Pipeline& pipeline);

}  // namespace glproof::shader
