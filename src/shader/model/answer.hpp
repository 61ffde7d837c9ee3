#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shader/model/uniforms.hpp"

// What the CPU says that a driver must draw. It is plain data, so a host without the executor can be handed it.
namespace glproof::shader {

struct Question {
  /// One draw, from what the driver's own buffers held before it.
  struct Draw {
    int pass, frame;
    std::vector<Pixels> newer, older;  ///< By buffer. What the draw cannot depend on is left empty.
  };

  Size whole;
  std::vector<std::string> formats;         ///< By buffer.
  std::vector<spec::GlslVersion> versions;  ///< By pass. If there are none, the CPU picks them.
  Clock clock;
  double tolerance = 2.5 / 255;  ///< Beyond what the imagined GPUs differ by. Above 1 it is a share.
  std::optional<Draw> draw;      ///< Without one, the question is what is shown after all the clock's frames.
  int most_pixels = 1 << 16;     ///< Of a larger or a slower buffer, tiles all over it are answered for.
  bool is_thorough = false;      ///< Asks four times as many imagined GPUs, before a driver is blamed.
};

/// The pixels of one buffer that are defined and stable.
struct Bounds {
  int buffer = 0;
  std::uint32_t looked_at = 0;  ///< Whether stable or not.
  std::uint32_t allowance = 0;  ///< So many may be outside on a sound GPU, as the imagined ones are only a sample.
  std::vector<std::uint32_t> places;  ///< Counted in rows from the bottom up.
  Pixels low, high;                   ///< One row, with an entry for each place. An unstable alpha has no limits.
};

struct Answer {
  std::vector<Bounds> buffers;   ///< Those that the draw writes, or the one that is shown.
  bool meets_undefined = false;  ///< If so, a driver need not even repeat itself.
};

/// As bytes, to travel beside a packed pipeline.
std::string pack_answer(const Answer& answer);
Answer unpack_answer(std::string_view bytes);

class Oracle {
 public:
  virtual ~Oracle() = default;

  /// Absent if this host cannot answer questions of that sort. Throws InputError, with the reason, if the CPU cannot
  /// run the pipeline.
  virtual std::optional<Answer> answer(const Pipeline& pipeline, const Question& question) = 0;
};

}  // namespace glproof::shader
