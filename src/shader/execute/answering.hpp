#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "shader/execute/executor.hpp"
#include "shader/model/answer.hpp"

namespace glproof::shader {

/// Answers by running the pipeline exactly, and then on imagined GPUs that take every liberty at once.
class CpuOracle final : public Oracle {
 public:
  /// `on_progress` is called after each run.
  CpuOracle(
      Compiler compiler, ShareOut share_out, std::function<void()> on_progress = [] {})
      : compiler_(std::move(compiler)), share_out_(std::move(share_out)), on_progress_(std::move(on_progress)) {}

  /// The pipeline must be the same each time, and outlive it.
  std::optional<Answer> answer(const Pipeline& pipeline, const Question& question) override;

 private:
  const Executor& executor_for(const Pipeline& pipeline, const Question& question);

  Compiler compiler_;
  ShareOut share_out_;
  std::function<void()> on_progress_;
  std::vector<spec::GlslVersion> versions_;
  std::vector<CompiledPass> compiled_;
  Formats formats_;
  std::optional<Executor> executor_;
};

}  // namespace glproof::shader
