#include "host/native/browser/launch.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <boost/algorithm/string/split.hpp>
#include <cstdlib>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "embedded/firefox_prefs.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::browser {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Windows always has a desktop.
bool has_display() {
  return !platform::conventions().has_egl || !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
}

/// Linux has one of these for a GPU: the usual drivers', NVIDIA's, or that of Windows's subsystem.
bool may_have_gpu() {
  return !platform::conventions().has_egl || fs::exists("/dev/dri") || fs::exists("/dev/nvidiactl") ||
         fs::exists("/dev/dxg");
}

Words usual_names(const std::string& browser) {
  if (lower_case(browser) == "chromium") return {"chromium", "chromium-browser", "google-chrome", "chrome"};
  if (lower_case(browser) == "firefox") return {"firefox", "firefox-esr"};
  return {browser};
}

fs::path find_program(const std::string& browser) {
  if (fs::path(browser).has_parent_path()) {
    if (!fs::is_regular_file(browser)) throw InputError(fmt::format("--browser {}: there is no such program", browser));
    return browser;
  }
  Words folders;
  boost::split(folders, variable("PATH"), [](char c) { return c == platform::conventions().path_separator; });
  for (const std::string& name : usual_names(browser)) {
    for (const std::string& folder : folders) {
      fs::path program = (fs::path(folder) / name).concat(platform::conventions().executable_suffix);
      if (std::error_code unreadable; fs::is_regular_file(program, unreadable)) return program;
    }
  }
  throw InputError(
      fmt::format("--browser {}: none is on the PATH; install chromium or firefox, or give a path", browser));
}

bool is_root() {
  uv_passwd_t user{};
  if (uv_os_get_passwd(&user) != 0) return false;
  const bool has_uid_zero = user.uid == 0;
  uv_os_free_passwd(&user);
  return has_uid_zero;
}

Words chromium_flags(const fs::path& profile) {
  // Headless, Chromium leaves the GPU alone unless told. Of two values for one flag, it takes the last.
  Words flags{"--headless",
              "--enable-gpu",
              "--enable-unsafe-swiftshader",
              "--user-data-dir=" + profile.string(),
              "--no-first-run",
              "--no-proxy-server",
              "--disable-extensions",
              "--disable-background-networking",
              "--disable-component-update",
              "--disable-sync",
              "--disable-breakpad",
              "--password-store=basic",
              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
  if (!may_have_gpu()) {
    flags.emplace_back("--use-angle=swiftshader");
  } else if (!has_display()) {
    flags.emplace_back("--use-angle=gl-egl");  // Its usual way to the GPU is through X11.
  }
  if (is_root()) flags.emplace_back("--no-sandbox");  // It will not start otherwise.
  return flags;
}

Words firefox_flags(const fs::path& profile) {
  write_file(profile / "user.js", embedded::firefox_prefs);
  return {"--no-remote", "--profile", profile.string()};
}

}  // namespace

runner::Command launch_command(const protocol::DriverChoice& choice, const std::string& address,
                               const fs::path& folder) {
  const fs::path program = find_program(choice.browser);
  const std::string name = lower_case(program.stem().string());
  const bool is_firefox = name.find("firefox") != std::string::npos, is_webkit = name == "minibrowser";
  if ((is_firefox || is_webkit) && !has_display()) {
    throw InputError(
        fmt::format("--browser {}: it has WebGL only with a display; put xvfb-run before the command", choice.browser));
  }
  Words words = is_firefox  ? firefox_flags(folder / "profile")
                : is_webkit ? Words()
                            : chromium_flags(folder / "profile");
  words.insert(words.begin(), program.string());
  words.insert(words.end(), choice.browser_flags.begin(), choice.browser_flags.end());
  words.push_back(address);
  // Browsers write beside their profiles too, and one that is killed does not clear up.
  Words environment{"MOZ_CRASHREPORTER_DISABLE=1"};
  for (const char* place : {"TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
    environment.push_back(fmt::format("{}={}", place, folder.string()));
  return {words, environment};
}

}  // namespace glproof::browser
