#pragma once

#include <emscripten/val.h>

#include "engine/host.hpp"
#include "host/web/order/order.hpp"

namespace glproof::web {

/// A worker or a page in a browser. It has no threads, no clock of processor time, and only the order's files.
class WebHost final : public engine::Host, private shader::Oracle {
 public:
  /// `emit` is a JavaScript function that takes an event's line.
  WebHost(const Order& order, emscripten::val emit) : order_(order), emit_(std::move(emit)) {}

  void wait_for_gpu() override;
  double now() override;
  double clock_tick() override;
  double wait_latency() override { return 3e-4; }  // A few messages to the GPU process and back.
  double thread_time() override { return 0; }
  double memory_budget() override;
  void emit(const engine::Event& event) override;
  void share_out(int count, const std::function<void(int)>& job) override;
  std::string read_text(const std::string& name) override;
  const reference::Bitmap& read_image(const std::string& name) override;
  std::string png_in_base64(const reference::Bitmap& picture) override;
  shader::Oracle* oracle() override { return this; }

 private:
  /// The order has answers for a whole run of its shader, and none for a single draw.
  std::optional<shader::Answer> answer(const shader::Pipeline& pipeline, const shader::Question& question) override;

  const Order& order_;
  emscripten::val emit_;
  double clock_tick_ = 0, last_event_ = 0;
};

}  // namespace glproof::web
