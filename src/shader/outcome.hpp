#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shader/results.hpp"

// What a run of a pipeline came to, and what may be said of it.
namespace glproof::shader {

struct Outcome {
  Formats formats;
  std::vector<Pixels> buffers;      ///< After the last frame. All but the shown one may be left empty.
  std::vector<Input> blank_inputs;  ///< Those whose source was blank whenever the last frame read it.
  std::vector<std::string> unset_uniforms;

  /// Keeps `blank_inputs` right as the last frame reads one more. `filled` has the sources that were seen not to be
  /// blank.
  void note_input(const Pipeline& pipeline, const Input& input, std::vector<Source>& filled,
                  const std::function<bool(int buffer)>& is_buffer_blank);
};

/// Whether it is black, with an alpha of 0 all over or of 1 all over.
bool is_blank(const Pixels& pixels);

/// Whether every pixel has the same first `channels`.
bool is_constant(const Pixels& pixels, int channels = 4);

/// Each reason why the run may mean nothing, with the option that would mend it.
std::vector<std::string> warnings_about(const Pipeline& pipeline, const Outcome& outcome);

/// What a picture without alpha loses of the result, if that matters.
std::optional<std::string> lost_alpha(const Pipeline& pipeline, const Pixels& result);

struct Drift {
  std::string detail;
  std::optional<double> largest;     ///< In the trial's buffers, in any channel that both formats have.
  std::optional<double> in_picture;  ///< In the result's colour, as a screen shows it.
};

/// A drift within `tolerance` would reassure, so it is not given for a run that may mean nothing.
Drift drift_between(const Pipeline& pipeline, const FormatTrial& trial, const Outcome& tried, const Outcome& widest,
                    double tolerance);

/// How two results of one size differ on a screen.
struct Difference {
  double largest = 0;
  double share = 0;  ///< Of the pixels that differ by more than the tolerance.
};
Difference shown_difference(const Pixels& a, const Pixels& b, double tolerance);

}  // namespace glproof::shader
