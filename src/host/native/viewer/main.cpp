// glproof-viewer: the part of `glproof render` and `glproof view` that loads a driver.
#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/gl/rejected.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/session/native_host.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "modes.hpp"
#include "shader/model/log.hpp"

namespace glproof::viewer {

void tell(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void tell_log(const std::vector<report::LogLine>& log, const scenes::SceneOptions& options) {
  for (const std::string& line : shader::log_text(log, options.pipeline->files)) tell(line);
}

namespace {

/// In the first API that can.
void draw(const protocol::ChildOptions& options) {
  const scenes::SceneOptions& scene = options.work.scene;
  const auto backend = native::open_backend(options.work.driver);
  native::NativeHost host;
  std::string why_not;
  std::vector<report::LogLine> log;
  std::vector<Api> apis = options.work.apis;
  std::stable_partition(apis.begin(), apis.end(), std::not_fn(is_es1));  // It has no shaders, so it is the last resort.
  for (const Api api : apis) {
    try {
      const gl::Driver driver(native::open_context(*backend, options.device, api, gl::Purpose::timing), api,
                              gl::Purpose::timing);
      scenes::Resources resources(driver, host);
      return (scene.picture.empty() ? view : render)(resources, scene);
    } catch (const NoContext&) {
      continue;
    } catch (const gl::Rejected& rejection) {
      if (log.empty() && why_not.empty()) log = rejection.log;
    } catch (const gl::Unsupported& reason) {
      if (why_not.empty()) why_not = reason.what();
    }
  }
  if (why_not.empty() && log.empty()) throw NoContext("no usable GL context");
  if (log.empty()) throw InputError("this driver cannot draw it: " + why_not);
  tell_log(log, scene);
  throw InputError("it does not compile");
}

}  // namespace
}  // namespace glproof::viewer

int main(int argc, char** argv) try {
  using namespace glproof;
  protocol::ChildOptions options =
      protocol::parse_child_options(argc, argv, "Draws for `glproof render` and `glproof view`.");
  if (options.supervised) platform::run_unattended();
  native::load_any_shader(options.work.scene);
  viewer::draw(options);
  return exit_status::done;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", glproof::printable(error.what()));
  return glproof::exit_status_for(error);
}
