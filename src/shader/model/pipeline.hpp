#pragma once

#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/sampling.hpp"
#include "core/spec/format.hpp"
#include "shader/model/code.hpp"
#include "shader/model/pixels.hpp"

// The user's shader as plain data, whatever file it came from. It needs no file and no GL.
//
// A frame runs the passes in order, each `repeat` times, over a quad that fills its target. Every buffer is two
// textures that start alike. A draw reads the newer and writes the older, and then they change places. So a pass sees
// what earlier passes wrote in this frame, and what it and later ones wrote in the last, and a discarded pixel keeps
// what was drawn two draws ago.
namespace glproof::shader {

inline constexpr int max_passes = 64, max_draws_a_frame = 4096;
inline constexpr std::size_t max_image_bytes = std::size_t{256} << 20;  ///< Of all images together.

/// What a sampler gives, or an output takes.
enum class Numbers { floats, unsigned_integers, signed_integers };

enum class Shape { flat, cube, volume };

/// What is made in place of an image that the file only names, or of a live input.
enum class StandIn {
  none,
  picture,     ///< 512 a side.
  filmed,      ///< Like a frame of video, at the pipeline's size.
  noise,       ///< Of `Image::side`, as are the next two.
  grey_noise,  ///< In red, green and blue alike.
  dither,
  sky,       ///< A cube map.
  sound,     ///< A row of spectrum below a row of wave.
  wave,      ///< Two rows of wave.
  spectrum,  ///< Likewise.
  keyboard,  ///< With no key down.
  nothing,   ///< What GL gives for a sampler without a texture: opaque black.
  cleared    ///< A buffer before anything is drawn to it: all zero.
};

/// A texture that no pass draws to. `levels_of` gives its texels.
struct Image {
  std::string name;
  Shape shape = Shape::flat;
  std::string format = "rgba8";
  Pixels pixels;  ///< The user's. A cube's faces, in GL's order, and a volume's slices follow each other.
  StandIn stand_in = StandIn::none;
  int side = 0, variant = 0;    ///< Of a stand-in. Those of different variants look different.
  bool is_upside_down = false;  ///< Likewise.
};

struct Buffer {
  std::string name;
  std::string width = "$WIDTH", height = "$HEIGHT";  ///< Formulas of the pipeline's size. See `size_of`.
  Numbers numbers = Numbers::floats;
  std::string format;           ///< Empty for the widest of rgba32f, rgba16f and rgba8 that the device can use.
  std::string widest;           ///< The 32-bit format that its drift is measured from.
  bool is_screen = false;       ///< It stands for the host's screen, whose format is not the author's to choose.
  std::optional<Pixels> start;  ///< Stretched to fit. Without it, the buffer starts as zeros.
};

/// A buffer or an image.
struct Source {
  enum class Kind { buffer, image };
  Kind kind = Kind::buffer;
  int index = 0;
  bool operator==(const Source&) const = default;
};

/// A sampler, and what it reads. In one pass, all that read one buffer sample it alike. With a filter that uses them, a
/// buffer's mipmaps are made anew after each draw to it.
struct Input {
  std::string sampler;
  Source source;
  Filter filter = Filter::linear;
  Wrap wrap = Wrap::clamp;
  bool is_previous_frame = false;  ///< Only because nothing said what else it is.
};

/// A pass has these in the order of their locations.
struct Output {
  std::string variable;  ///< Empty for gl_FragColor and gl_FragData.
  int buffer = 0;
};

struct Attribute {
  /// From -1 to 1, from 0 to 1, white, and towards the viewer.
  enum class Meaning { position, place, color, normal };
  std::string name;
  Meaning meaning = Meaning::position;
};

/// At one of the quad's four corners, which go as a triangle strip.
glm::vec4 quad_attribute(Attribute::Meaning meaning, int corner);

/// `uniform_value` gives the numbers.
struct Uniform {
  enum class Meaning {
    fixed,
    initialised,  ///< By its declaration.
    size,         ///< Width, height and 1.
    texel,
    time,
    time_step,  ///< Zero in the first frame.
    frame,
    mouse,         ///< In pixels; then the same again, negated unless it is pressed.
    pointer,       ///< From 0 to 1.
    date,          ///< Year, month from 0, day, and seconds.
    calendar_date  ///< With months from 1.
  };
  Meaning meaning = Meaning::fixed;
  std::vector<double> numbers;  ///< If fixed. Matrices go by columns, and an array's elements follow each other.
  std::optional<Source> of;     ///< Whose size or texel, if not that of the pass's target.
};

struct Pass {
  std::string name;
  Code vertex, fragment;
  std::vector<Attribute> attributes;
  std::vector<Input> inputs;
  std::vector<Output> outputs;
  std::map<std::string, Uniform, std::less<>> uniforms;
  int repeat = 1;
  bool may_discard = false;
};

/// A text that code came from.
struct SourceFile {
  std::string name;  ///< For reports: no path from the root.
  std::string path;  ///< For the terminal. It may end in the part of the file, as in "toy.json (Buffer A)".
  std::string text;  ///< With its comments. It is not packed.
};

struct Pipeline {
  std::vector<Pass> passes;
  std::vector<Buffer> buffers;
  std::vector<Image> images;
  int shown = 0;                   ///< The buffer that is the result.
  bool shows_alpha = true;         ///< Whether the host does anything with the result's alpha.
  std::optional<Size> size;        ///< The one that the file asks for.
  std::optional<Pixels> expected;  ///< The right result, if the user gave one.

  /// The host's own GLSL, which is tried first for code that names no version.
  std::optional<spec::GlslVersion> usual_version;

  std::vector<SourceFile> files;
  std::vector<std::string> notes;  ///< What the user should know of how it was read, such as each stand-in.
};

/// Rounded down, and at least 1x1.
Size size_of(const Buffer& buffer, Size whole);
Size size_of(const Pipeline& pipeline, Source source, Size whole);
Size size_of(const Pipeline& pipeline, const Pass& pass, Size whole);

const std::string& name_of_source(const Pipeline& pipeline, Source source);

/// The buffers whose format may be changed: all but the screen, or the screen if there is no other.
std::vector<int> state_buffers(const Pipeline& pipeline);

/// How a buffer is sampled anywhere in the pipeline.
struct Sampled {
  bool linearly = false, with_mipmaps = false, with_wrapping = false;
};
Sampled how_sampled(const Pipeline& pipeline, Source source);

/// Whether a frame reads what the buffer held before it.
bool is_remembered(const Pipeline& pipeline, int buffer);

/// Whether a frame can depend on earlier ones. If not, the last can be drawn alone.
bool has_memory(const Pipeline& pipeline);

Numbers numbers_of(const spec::Format& format);
Channel channel_for(Numbers numbers);

/// The 32-bit format with those channels, or with four where GL could not draw to three.
const spec::Format& widest_format(spec::Layout layout, Numbers numbers);

/// The limit on the side of such a texture, by its GL name.
const char* size_limit_for(Shape shape);

/// The names of the formats that a buffer may have.
const std::vector<std::string>& buffer_formats();

}  // namespace glproof::shader
