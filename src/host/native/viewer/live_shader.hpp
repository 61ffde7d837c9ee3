#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "bench/pipeline/run.hpp"
#include "bench/scenes/scene.hpp"

namespace glproof::viewer {

/// The user's shader, read anew whenever one of its files changes. A bad edit leaves the last good one running.
class LiveShader : public scenes::Drawing {
 public:
  /// Throws if it is bad from the start.
  LiveShader(scenes::Resources& resources, const scenes::SceneOptions& options, Size size);

  void prepare(const scenes::Frame& frame) override;
  void draw(const scenes::Frame& frame) override;

  /// Why the file, or the window's size, is not what is shown; empty if it is.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  struct Running {
    Running(scenes::Resources& resources, scenes::SceneOptions read, Size size);

    scenes::SceneOptions options;
    pipeline::Setting setting;
    double seconds_a_frame;
    pipeline::Run run;
  };

  void adopt(Size size);
  void adopt_any_change(Size size);
  [[nodiscard]] std::vector<std::filesystem::file_time_type> saving_times() const;

  scenes::Resources& resources_;
  scenes::SceneOptions options_;  ///< With the pipeline that was read last, even if it does not run.
  std::vector<std::filesystem::path> files_;
  std::vector<std::filesystem::file_time_type> saved_;
  std::string trouble_;
  Size size_;
  std::unique_ptr<Running> running_;
  engine::Stopwatch since_looking_{resources_.host()};
  std::int64_t tick_ = -1;
};

}  // namespace glproof::viewer
