#include "host/native/runner/devices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <future>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/runner/supervisor.hpp"

namespace glproof::runner {
namespace {

/// What one child said about one API of one device.
struct Reply {
  engine::DeviceCount count{};
  std::optional<report::Context> context;
  std::string why_missing;
  std::vector<std::string> plan;
  std::string browser;
};

Reply ask(const Settings& settings, int index, Api api) {
  Job job{settings.benchmarks ? "glproof-bench" : "glproof-context",
          {.work = settings.work, .device = index, .supervised = true, .benchmarks = settings.benchmarks},
          settings.timeout_seconds};
  job.options.work.apis = {api};
  job.options.work.list = true;
  Reply reply;
  const Ending ending = run_once(job, [&](engine::Event event) {
    if (const auto* count = std::get_if<engine::DeviceCount>(&event)) reply.count = *count;
    if (const auto* browser = std::get_if<engine::Browser>(&event)) reply.browser = browser->name;
    if (auto* context = std::get_if<report::Context>(&event)) reply.context = std::move(*context);
    if (const auto* missing = std::get_if<engine::Missing>(&event)) reply.why_missing = missing->reason;
    if (auto* plan = std::get_if<engine::Plan>(&event)) reply.plan = std::move(plan->names);
  });
  if (reply.why_missing.empty()) reply.why_missing = "while making the context, " + describe(ending);
  return reply;
}

/// Updates `count` with what the children say.
Device survey(const Settings& settings, int index, engine::DeviceCount& count) {
  std::map<Api, std::future<Reply>> replies;
  for (const Api api : settings.work.apis)
    replies[api] = std::async(std::launch::async, ask, std::cref(settings), index, api);
  Device device{index};
  for (auto& [api, future] : replies) {
    Reply reply = future.get();
    if (reply.count.devices + reply.count.fallbacks > 0) count = reply.count;
    if (!reply.context) {
      device.missing_contexts[std::string(name_of(api))] = reply.why_missing;
      continue;
    }
    device.browser = reply.browser;
    device.contexts.push_back(std::move(*reply.context));
    if (settings.benchmarks) device.benchmarks[api] = std::move(reply.plan);
  }
  return device;
}

std::string likely_remedy(const Settings& settings) {
  if (!settings.work.driver.browser.empty()) {
    return "If Chromium distrusts the GPU's driver, give --browser-flag=--ignore-gpu-blocklist, or test its software "
           "renderer with --browser-flag=--use-angle=swiftshader.";
  }
  if (!platform::conventions().has_egl && settings.work.driver.egl_library.empty()) {
    return "Install the graphics driver from the maker of the GPU, and use --backend glfw in a desktop session.";
  }
  if (settings.work.driver.backend == protocol::Backend::glfw) {
    return "`view` and the glfw backend need libglfw3 and a display. Without one, use `render`, or --backend egl.";
  }
  if (!settings.work.driver.egl_library.empty()) return "Check that --egl-library names a working EGL library.";
  for (const char* variable : {"__EGL_VENDOR_LIBRARY_FILENAMES", "__EGL_VENDOR_LIBRARY_DIRS"}) {
    if (std::getenv(variable) != nullptr) {
      return fmt::format(
          "{} is set, and probably names no working EGL vendor file. Unset it, or point it at a file "
          "such as /usr/share/glvnd/egl_vendor.d/50_mesa.json.",
          variable);
    }
  }
  return fmt::format(
      "{}Install an EGL driver (Debian: libegl1 libegl-mesa0 libgl1-mesa-dri). A container with an NVIDIA GPU needs "
      "NVIDIA_DRIVER_CAPABILITIES=all and the vendor file /usr/share/glvnd/egl_vendor.d/10_nvidia.json. On a desktop, "
      "try --backend glfw.",
      settings.work.apis.size() < native_apis.size()
          ? "`glproof devices` lists the APIs that this machine has. If none: "
          : "");
}

std::vector<Device> named(std::vector<Device> devices, const std::string& name) {
  std::vector<std::string> choices;
  choices.reserve(devices.size());
  for (const Device& device : devices) choices.push_back(fmt::format("{} ({})", device.index, device.name()));
  const bool is_index =
      name.size() <= 2 && name.find_first_not_of("0123456789") == std::string::npos;  // "4090" is a name.
  std::erase_if(devices, [&](const Device& device) {
    if (is_index) return device.index != std::stoi(name);
    return lower_case(device.contexts.front().vendor + ' ' + device.name()).find(lower_case(name)) == std::string::npos;
  });
  if (devices.size() == 1) return devices;
  throw InputError(fmt::format("--device {} fits {}; choose from {}", name,
                               devices.empty() ? "no device" : "several devices", fmt::join(choices, ", ")));
}

void require_one_kind_of_driver(const Settings& settings) {
  const protocol::DriverChoice& driver = settings.work.driver;
  const bool has_browser = !driver.browser.empty();
  for (const Api api : settings.work.apis) {
    if (is_web(api) == has_browser) continue;
    throw InputError(fmt::format("--api {}: {}", name_of(api),
                                 has_browser ? "a browser has only webgl1 and webgl2" : "give --browser as well"));
  }
  if (!has_browser && !driver.browser_flags.empty()) throw InputError("--browser-flag: give --browser as well");
  if (has_browser && (!settings.device.empty() || !driver.egl_library.empty()))
    throw InputError("--browser: it chooses its own device and driver; steer it with --browser-flag or --env");
}

}  // namespace

std::vector<Device> find_devices(const Settings& settings) {
  require_one_kind_of_driver(settings);
  std::vector<Device> devices;
  std::string first_failure;
  engine::DeviceCount count{1, 0};
  for (int index = 0; index < count.devices + (devices.empty() ? count.fallbacks : 0); ++index) {
    Device device = survey(settings, index, count);
    if (is_interrupted()) return {};
    if (device.contexts.empty()) {
      if (first_failure.empty()) first_failure = device.missing_contexts.begin()->second;
    } else if (settings.device.empty() && !device.is_software()) {
      return {device};
    } else {
      devices.push_back(std::move(device));
    }
  }
  if (devices.empty())
    throw NoContext(fmt::format("no usable GL context: {}. {}", first_failure, likely_remedy(settings)));
  if (settings.device.empty()) return {devices.front()};
  return lower_case(settings.device) == "all" ? devices : named(devices, settings.device);
}

Device find_one_device(const Settings& settings) {
  if (lower_case(settings.device) == "all") throw InputError("--device all: this command runs on one device");
  std::vector<Device> devices = find_devices(settings);
  if (devices.empty()) throw Interrupted();
  return std::move(devices.front());
}

}  // namespace glproof::runner
