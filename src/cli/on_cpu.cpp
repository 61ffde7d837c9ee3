#include "cli/on_cpu.hpp"

#include <fmt/format.h>

#include "bench/pipeline/clock.hpp"
#include "core/base/text.hpp"
#include "host/native/cpu/cpu.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "shader/execute/cpu_run.hpp"

namespace glproof::cli {

void render_on_cpu(const scenes::SceneOptions& scene) {
  const shader::Pipeline& pipeline = *scene.pipeline;
  const Size size = scene.size.value_or(shader::usual_size);
  native::require_savable(scene.picture, size_of(pipeline.buffers[pipeline.shown], size), scene.with_alpha);
  const shader::Outcome outcome = naming_file(scene, [&] {
    const shader::Executor executor(pipeline, compile_passes(pipeline, native::glslang()), reference_formats(pipeline),
                                    size, native::on_every_core);
    return shader::CpuRun(executor).outcome_of(pipeline::clock_of(scene));
  });
  for (const std::string& remark : native::save_outcome(outcome, scene)) fmt::print(stderr, "{}\n", printable(remark));
}

}  // namespace glproof::cli
