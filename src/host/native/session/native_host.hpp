#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "engine/host.hpp"

namespace glproof::native {

/// Where a child's events go.
using Printer = std::function<void(const engine::Event&)>;

/// Prints each event as a line on standard output, and sends there nothing else: whatever else the process prints,
/// a driver included, goes to standard error from now on. The printer throws InputError if it cannot write.
Printer claim_standard_output();

/// A process on Linux or Windows.
class NativeHost final : public engine::Host {
 public:
  explicit NativeHost(Printer print = [](const engine::Event&) {}) : print_(std::move(print)) {}

  void wait_for_gpu() override;
  double now() override;
  double thread_time() override;
  double memory_budget() override;
  void emit(const engine::Event& event) override { print_(event); }
  void share_out(int count, const std::function<void(int)>& job) override;
  std::string read_text(const std::string& name) override;
  const reference::Bitmap& read_image(const std::string& name) override;
  shader::Oracle* oracle() override;
  std::string png_in_base64(const reference::Bitmap& picture) override;

 private:
  struct Decoded {
    std::filesystem::file_time_type saved;
    reference::Bitmap bitmap;
  };

  Printer print_;
  std::shared_ptr<shader::Oracle> oracle_;
  std::map<std::string, Decoded> images_;
};

}  // namespace glproof::native
