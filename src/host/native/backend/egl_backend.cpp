#include "host/native/backend/backend.hpp"
// After glad, which supplies the Khronos types.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/base/error.hpp"
#include "host/native/backend/shared_library.hpp"

namespace glproof::native {
namespace {

struct Egl {
  SharedLibrary library;
  GLPROOF_IMPORT(eglGetProcAddress);
  GLPROOF_IMPORT(eglGetError);
  GLPROOF_IMPORT(eglGetDisplay);
  GLPROOF_IMPORT(eglInitialize);
  GLPROOF_IMPORT(eglQueryString);
  GLPROOF_IMPORT(eglBindAPI);
  GLPROOF_IMPORT(eglChooseConfig);
  GLPROOF_IMPORT(eglGetConfigAttrib);
  GLPROOF_IMPORT(eglCreateContext);
  GLPROOF_IMPORT(eglDestroyContext);
  GLPROOF_IMPORT(eglCreatePbufferSurface);
  GLPROOF_IMPORT(eglDestroySurface);
  GLPROOF_IMPORT(eglMakeCurrent);

  [[nodiscard]] bool lists(EGLDisplay display, const std::string& extension) const {
    const char* all = eglQueryString(display, EGL_EXTENSIONS);
    return all != nullptr && fmt::format(" {} ", all).find(' ' + extension + ' ') != std::string::npos;
  }
};

class EglContext final : public gl::Context {
 public:
  EglContext(const Egl& egl, EGLDisplay display, EGLConfig config, EGLContext context,
             std::vector<SharedLibrary> exporters)
      : egl_(egl), display_(display), context_(context), exporters_(std::move(exporters)) {
    const std::array<EGLint, 5> size{EGL_WIDTH, gl::surface_size.width, EGL_HEIGHT, gl::surface_size.height, EGL_NONE};
    surface_ = egl.eglCreatePbufferSurface(display, config, size.data());  // Surfaceless if this fails.
  }
  EglContext(const EglContext&) = delete;
  EglContext& operator=(const EglContext&) = delete;

  ~EglContext() override {
    egl_.eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (surface_ != EGL_NO_SURFACE) egl_.eglDestroySurface(display_, surface_);
    egl_.eglDestroyContext(display_, context_);
  }

  [[nodiscard]] bool make_current() const {
    return egl_.eglMakeCurrent(display_, surface_, surface_, context_) == EGL_TRUE;
  }
  [[nodiscard]] GLADapiproc function(const char* name) const override {
    for (const SharedLibrary& library : exporters_) {
      if (void* address = library.find(name)) return reinterpret_cast<GLADapiproc>(address);
    }
    return egl_.eglGetProcAddress(name);
  }
  bool use_surface() override { return surface_ != EGL_NO_SURFACE && make_current(); }
  bool drop_surface() override {
    return egl_.eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
  }

 private:
  Egl egl_;
  EGLDisplay display_;
  EGLContext context_;
  std::vector<SharedLibrary> exporters_;  ///< Where to look for a function before asking EGL.
  EGLSurface surface_;
};

/// Each device of the device platform, then the surfaceless platform, then the default display.
class EglBackend final : public Backend {
 public:
  explicit EglBackend(const std::string& library) : egl_{SharedLibrary(library)}, library_(library) {
    if (!egl_.lists(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) return;
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(egl_.eglGetProcAddress("eglQueryDevicesEXT"));
    EGLint count = 0;
    if (query == nullptr || query(0, nullptr, &count) == EGL_FALSE || count == 0) return;
    devices_.resize(count);
    devices_.resize(query(count, devices_.data(), &count) == EGL_TRUE ? count : 0);
  }

  engine::DeviceCount count_devices() override { return {static_cast<int>(devices_.size()), 2}; }

  std::unique_ptr<gl::Context> try_context(int device, const Request& request) override {
    EGLDisplay display = display_of(device);
    if (display == EGL_NO_DISPLAY) throw NoContext("EGL found no driver");
    spec::Version version;
    if (egl_.eglInitialize(display, &version.major, &version.minor) == EGL_FALSE) {
      throw NoContext(fmt::format("EGL could not start a driver (error {:#x})", egl_.eglGetError()));
    }
    if (egl_.eglBindAPI(is_es(request.api) ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_FALSE) return nullptr;
    EGLConfig config = choose_config(display, request);
    if (config == nullptr) return nullptr;
    EGLContext handle = egl_.eglCreateContext(display, config, EGL_NO_CONTEXT, attributes_of(request).data());
    if (handle == EGL_NO_CONTEXT) return nullptr;
    const bool finds_core_functions =
        version >= spec::Version{1, 5} || egl_.lists(display, "EGL_KHR_get_all_proc_addresses");
    auto context = std::make_unique<EglContext>(
        egl_, display, config, handle, finds_core_functions ? std::vector<SharedLibrary>() : exporters_of(request.api));
    return context->make_current() ? std::move(context) : nullptr;
  }

 private:
  /// EGL 1.4 section 3.10 forbids asking eglGetProcAddress for a core function: only a library's symbols have them.
  /// That is the EGL library itself in a driver of one file, and otherwise the API's own, best from the same folder.
  [[nodiscard]] std::vector<SharedLibrary> exporters_of(Api api) const {
    using Names = std::vector<const char*>;
    const Names names = is_es1(api)  ? Names{"libGLESv1_CM.so.1", "libGLESv1_CM.so", "libGLESv1_CM.dll"}
                        : is_es(api) ? Names{"libGLESv2.so.2", "libGLESv2.so", "libGLESv2.dll"}
                                     : Names{"libOpenGL.so.0", "libGL.so.1"};
    for (const std::filesystem::path& folder : {library_.parent_path(), std::filesystem::path()}) {
      for (const char* name : names) {
        try {
          return {egl_.library, SharedLibrary((folder / name).string())};
        } catch (const NoContext&) {
          continue;
        }
      }
    }
    return {egl_.library};
  }

  [[nodiscard]] EGLDisplay display_of(int device) const {
    const auto platform_display =
        reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(egl_.eglGetProcAddress("eglGetPlatformDisplayEXT"));
    if (device < std::ssize(devices_)) return platform_display(EGL_PLATFORM_DEVICE_EXT, devices_[device], nullptr);
    if (device > std::ssize(devices_)) return egl_.eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!egl_.lists(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) return EGL_NO_DISPLAY;
    return platform_display(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  }

  /// 8-bit RGBA, with a pbuffer if possible. EGL sorts deeper colour first, so the size has to be checked.
  [[nodiscard]] EGLConfig choose_config(EGLDisplay display, const Request& request) const {
    constexpr std::array es_bits{EGL_OPENGL_ES_BIT, EGL_OPENGL_ES2_BIT, EGL_OPENGL_ES3_BIT};
    const EGLint api_bit = is_es(request.api) ? es_bits.at(request.version.major - 1) : EGL_OPENGL_BIT;
    for (const EGLint surface : {EGL_PBUFFER_BIT, 0}) {
      const std::array<EGLint, 9> wanted{EGL_RENDERABLE_TYPE, api_bit, EGL_SURFACE_TYPE, surface, EGL_RED_SIZE, 8,
                                         EGL_ALPHA_SIZE,      8,       EGL_NONE};
      std::array<EGLConfig, 512> configs{};
      EGLint count = 0;
      egl_.eglChooseConfig(display, wanted.data(), configs.data(), configs.size(), &count);
      for (EGLint i = 0; i < count; ++i) {
        EGLint red = 0;
        egl_.eglGetConfigAttrib(display, configs[i], EGL_RED_SIZE, &red);
        if (red == 8) return configs[i];
      }
    }
    return nullptr;
  }

  /// Without options, the last request of each API is one that EGL 1.4 understands without KHR_create_context.
  static std::vector<EGLint> attributes_of(const Request& request) {
    std::vector<EGLint> attributes;
    const auto add = [&](EGLint name, EGLint value) { attributes.insert(attributes.end(), {name, value}); };
    const bool has_profile = !is_es(request.api) && request.version >= spec::Version{3, 2};
    if (is_es(request.api) || has_profile) add(EGL_CONTEXT_MAJOR_VERSION, request.version.major);
    if (request.version.major >= 3) add(EGL_CONTEXT_MINOR_VERSION, request.version.minor);
    if (has_profile) {
      add(EGL_CONTEXT_OPENGL_PROFILE_MASK, is_core_profile(request.api) ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                                                        : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT);
    }
    if (request.debug) add(EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR);
    if (request.notices_loss) {
      add(is_es(request.api) ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT
                             : EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR,
          EGL_LOSE_CONTEXT_ON_RESET);
    }
    attributes.push_back(EGL_NONE);
    return attributes;
  }

  Egl egl_;
  std::filesystem::path library_;
  std::vector<EGLDeviceEXT> devices_;
};

}  // namespace

std::unique_ptr<Backend> egl_backend(const std::string& library) {
  return std::make_unique<EglBackend>(library.empty() ? platform::conventions().egl_library : library);
}

}  // namespace glproof::native
