#pragma once

#include <span>
#include <vector>

#include "core/reference/bitmap.hpp"
#include "shader/audit/finding.hpp"
#include "shader/execute/executor.hpp"
#include "shader/model/uniforms.hpp"
#include "shader/outcome.hpp"

// What makes a shader differ between GPUs. A site counts only if an imagined GPU that takes its liberty there, and
// nowhere else, draws a visibly different result.
namespace glproof::shader {

struct Audit {
  std::vector<Finding> findings;  ///< In the order of their lines.
  double stable_share = 1;        ///< Of the pixels, those that no imagined GPU changed visibly.
  Outcome outcome;                ///< Of the exact run.
};

/// Throws InputError for a loop that never ends.
Audit audit(const Executor& executor, const Clock& clock);

/// `usual`, halved until an audit takes seconds and not minutes. It depends on the shader alone, not on the machine.
Size size_to_audit(const Pipeline& pipeline, const std::vector<CompiledPass>& compiled, const Clock& clock, Size usual,
                   const ShareOut& share_out);

/// The result in dim grey, with the pixels of hazards in red and those of notes in yellow.
reference::Bitmap picture_of(const Audit& audit, const Pipeline& pipeline);

}  // namespace glproof::shader
