#pragma once

#include <gmock/gmock.h>

#include "host/native/shader_files/shader_files.hpp"
#include "support/support.hpp"

namespace glproof::test {

using reference::Color;

MATCHER_P2(IsNear, color, margin, "") {
  for (int i = 0; i < 4; ++i) {
    if (std::abs(arg[i] - color[i]) <= margin) continue;
    *result_listener << "channel " << i << " is " << arg[i] << ", not " << color[i];
    return false;
  }
  return true;
}

/// Runs the real commands on files in a folder of its own, on llvmpipe.
class Trying : public testing::Test {
 protected:
  std::string file(const std::string& name, const std::string& text) {
    write_file(folder / name, text);
    return folder / name;
  }

  /// A .npy or a .png with alpha.
  template <class Function>
  std::string picture(const std::string& name, Size size, Function color_at) {
    native::save_pixels(shader::make_pixels(size, shader::Channel::float32, color_at), folder / name, true);
    return folder / name;
  }

  /// At 8x4 and after four frames, unless the arguments say otherwise. Keeps what it printed in `said`.
  shader::Pixels rendered(Words arguments, const std::string& output = "out.npy",
                          const Environment& driver = driver::llvmpipe()) {
    arguments.insert(arguments.begin(), {"render", "-o", folder / output});
    add_defaults(arguments);
    const Outcome outcome = glproof(arguments, driver);
    said = outcome.err;
    if (outcome.status != 0) throw std::runtime_error("render failed: " + said);
    return native::load_pixels(folder / output);
  }

  /// The checks that match the filter, in gl-core unless the arguments name an API.
  static report::Context tried(Words arguments, const std::string& filter,
                               const Environment& driver = driver::llvmpipe()) {
    arguments.insert(arguments.begin(), {"shader", "--filter", filter});
    if (std::ranges::count(arguments, "--api") == 0) arguments.insert(arguments.end(), {"--api", "gl-core"});
    add_defaults(arguments);
    return report_of(arguments, driver).contexts.at(0);
  }

  Folder folder;
  std::string said;

 private:
  static void add_defaults(Words& arguments) {
    if (std::ranges::count(arguments, "--size") == 0) arguments.insert(arguments.end(), {"--size", "8x4"});
    if (std::ranges::count(arguments, "--frames") + std::ranges::count(arguments, "--time") == 0)
      arguments.insert(arguments.end(), {"--frames", "4"});
  }
};

}  // namespace glproof::test
