#include "bench/scenes/verify.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>
#include <numbers>
#include <thread>

#include "core/report/early_verdict.hpp"
#include "host/native/image/image.hpp"

namespace glproof::scenes {
namespace {

class Judge {
 public:
  Judge(const reference::Bitmap& observed, const Answer& answer, int first_row)
      : observed_(observed), answer_(answer), origin_(0.5, first_row + 0.5) {}

  /// How far a pixel is outside the colours within the slack of its centre; zero if it is right. Nearly every pixel
  /// matches the centre itself, so the rest are computed only as far as needed.
  [[nodiscard]] double error_at(glm::ivec2 pixel) const {
    constexpr int directions = 16, rings = 5;
    const glm::dvec2 centre = origin_ + glm::dvec2(pixel);
    const glm::dvec3 color = glm::dvec3(observed_.at(pixel.x, pixel.y)) / 255.0;
    reference::Range colors = answer_.at(centre);
    for (int tried = 0;; ++tried) {
      const glm::dvec3 low = glm::min(glm::dvec3(colors.low), 1.0), high = glm::max(glm::dvec3(colors.high), 0.0);
      const double error = glm::compMax(glm::max(low - color, color - high));
      if (error <= answer_.margin) return 0;
      if (tried == directions * rings || answer_.slack == 0) return error;
      const double angle = 2 * std::numbers::pi * 7 * tried / directions;  // Seven sixteenths on: soon on every side.
      const glm::dvec2 step =
          glm::dvec2(std::cos(angle), std::sin(angle)) * std::ldexp(answer_.slack, -(tried / directions));
      colors = hull(colors, answer_.at(centre + step));
    }
  }

  [[nodiscard]] glm::u8vec3 expected_at(glm::ivec2 pixel) const {
    const reference::Range colors = answer_.at(origin_ + glm::dvec2(pixel));
    return reference::to_bytes((colors.low + colors.high) / 2.0);
  }

  /// On every core, for a large picture.
  [[nodiscard]] std::optional<glm::ivec2> first_wrong_pixel() const {
    const Size size = observed_.size;
    std::atomic<int> next_row = 0;
    const auto search = [&]() -> std::int64_t {
      for (int y = next_row++; y < size.height; y = next_row++) {
        for (int x = 0; x < size.width; ++x) {
          if (error_at({x, y}) == 0) continue;
          next_row = size.height;
          return std::int64_t{y} * size.width + x;
        }
      }
      return size.area();
    };
    std::vector<std::future<std::int64_t>> others(
        std::min<std::int64_t>(std::thread::hardware_concurrency(), size.area() >> 16));
    for (auto& other : others) other = std::async(std::launch::async, search);
    std::int64_t first = search();
    for (auto& other : others) first = std::min(first, other.get());
    return first == size.area() ? std::nullopt : std::optional(glm::ivec2(first % size.width, first / size.width));
  }

  /// In the difference, right pixels are a dim grey copy and wrong ones run from red to yellow.
  [[nodiscard]] report::Images images_around(glm::ivec2 wrong) const {
    const glm::ivec2 whole(observed_.size.width, observed_.size.height);
    const glm::ivec2 part = glm::min(whole, {evidence_size.width, evidence_size.height});
    const glm::ivec2 first = glm::clamp(wrong - part / glm::ivec2(2, 8), glm::ivec2(0), whole - part);
    const auto png = [&](auto pixel_at) {
      return image::png_in_base64(
          reference::generate({part.x, part.y}, [&](int x, int y) { return pixel_at(first + glm::ivec2(x, y)); }));
    };
    return {
        png([&](glm::ivec2 pixel) { return expected_at(pixel); }),
        png([&](glm::ivec2 pixel) { return observed_.at(pixel.x, pixel.y); }), png([&](glm::ivec2 pixel) {
          const double error = error_at(pixel);
          return error == 0 ? glm::u8vec3(glm::compMax(expected_at(pixel)) / 3) : reference::to_bytes({1, error, 0});
        })};
  }

 private:
  const reference::Bitmap& observed_;
  const Answer& answer_;
  glm::dvec2 origin_;
};

std::string bytes_text(glm::ivec3 color) { return fmt::format("({}, {}, {})", color.r, color.g, color.b); }

}  // namespace

void expect_picture(const reference::Bitmap& observed, const Answer& answer, std::string_view what, int first_row) {
  const Judge judge(observed, answer, first_row);
  const std::optional<glm::ivec2> wrong = judge.first_wrong_pixel();
  if (!wrong) return;
  report::Verdict verdict{.status = report::Status::broken,
                          .expected = bytes_text(judge.expected_at(*wrong)),
                          .observed = bytes_text(observed.at(wrong->x, wrong->y)),
                          .images = judge.images_around(*wrong)};
  verdict.detail = fmt::format("{}, pixel {},{}: expected {}, observed {}", what, wrong->x, first_row + wrong->y,
                               verdict.expected, verdict.observed);
  throw report::EarlyVerdict(std::move(verdict));
}

void require_precise_shaders(const gl::Driver& driver) {
  if (!driver.has_highp()) throw report::EarlyVerdict::skipped("without highp, a picture is too inexact to judge");
}

}  // namespace glproof::scenes
