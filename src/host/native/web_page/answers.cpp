#include "host/native/web_page/answers.hpp"

#include "bench/pipeline/clock.hpp"
#include "host/native/cpu/cpu.hpp"
#include "shader/execute/answering.hpp"
#include "shader/results.hpp"

namespace glproof::web_page {

void add_answers(web::Order& order, const std::function<void()>& on_progress) {
  const scenes::SceneOptions& scene = order.scene;
  if (scene.pipeline->expected) return;
  shader::CpuOracle oracle(native::glslang(), native::on_every_core, on_progress);
  // A page cannot ask again before it blames a driver, and each pixel adds 48 bytes to it.
  shader::Question question{.whole = scene.size.value_or(shader::usual_size),
                            .clock = pipeline::clock_of(scene),
                            .tolerance = (scene.tolerance + 0.5) / 255,
                            .most_pixels = 1 << 12,
                            .is_thorough = true};
  for (const char* widest : {"rgba32f", "rgba16f", "rgba8"}) {
    question.formats.clear();
    for (const shader::Buffer& buffer : scene.pipeline->buffers)
      question.formats.push_back(buffer.format.empty() ? widest : buffer.format);
    if (order.answers.contains(question.formats)) continue;
    if (auto answer = oracle.answer(*scene.pipeline, question)) order.answers[question.formats] = std::move(*answer);
  }
}

}  // namespace glproof::web_page
