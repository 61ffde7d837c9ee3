#include "cases/format/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "cases/format/words.hpp"

namespace glproof::cases {
namespace {

struct Choice {
  std::string_view word;
  GLenum value;
};

constexpr auto primitives = std::to_array<Choice>({{"gl_points", GL_POINTS},
                                                   {"gl_lines", GL_LINES},
                                                   {"gl_line_loop", GL_LINE_LOOP},
                                                   {"gl_line_strip", GL_LINE_STRIP},
                                                   {"gl_triangles", GL_TRIANGLES},
                                                   {"gl_triangle_strip", GL_TRIANGLE_STRIP},
                                                   {"gl_triangle_fan", GL_TRIANGLE_FAN},
                                                   {"gl_lines_adjacency", GL_LINES_ADJACENCY},
                                                   {"gl_line_strip_adjacency", GL_LINE_STRIP_ADJACENCY},
                                                   {"gl_triangles_adjacency", GL_TRIANGLES_ADJACENCY},
                                                   {"gl_triangle_strip_adjacency", GL_TRIANGLE_STRIP_ADJACENCY},
                                                   {"gl_patches", GL_PATCHES}});
constexpr auto switches = std::to_array<Choice>({{"gl_clip_plane0", GL_CLIP_DISTANCE0},
                                                 {"gl_clip_plane1", GL_CLIP_DISTANCE1},
                                                 {"gl_clip_plane2", GL_CLIP_DISTANCE2},
                                                 {"gl_clip_plane3", GL_CLIP_DISTANCE3},
                                                 {"gl_clip_plane4", GL_CLIP_DISTANCE4},
                                                 {"gl_clip_plane5", GL_CLIP_DISTANCE5},
                                                 {"gl_clip_plane6", GL_CLIP_DISTANCE6},
                                                 {"gl_clip_plane7", GL_CLIP_DISTANCE7},
                                                 {"gl_vertex_program_two_side", GL_VERTEX_PROGRAM_TWO_SIDE},
                                                 {"gl_program_point_size", GL_PROGRAM_POINT_SIZE}});
constexpr auto vertices = std::to_array<Choice>({{"first", GL_FIRST_VERTEX_CONVENTION},  //
                                                 {"last", GL_LAST_VERTEX_CONVENTION}});
constexpr auto shade_models = std::to_array<Choice>({{"smooth", GL_SMOOTH}, {"flat", GL_FLAT}});
constexpr auto texture_formats = std::to_array<Choice>({{"gl_rgba", GL_RGBA}, {"gl_rgba8", GL_RGBA8}});
constexpr auto texture_words = std::to_array<Choice>({{"min", GL_TEXTURE_MIN_FILTER},
                                                      {"mag", GL_TEXTURE_MAG_FILTER},
                                                      {"wrap_s", GL_TEXTURE_WRAP_S},
                                                      {"wrap_t", GL_TEXTURE_WRAP_T},
                                                      {"nearest", GL_NEAREST},
                                                      {"linear", GL_LINEAR},
                                                      {"nearest_mipmap_nearest", GL_NEAREST_MIPMAP_NEAREST},
                                                      {"linear_mipmap_nearest", GL_LINEAR_MIPMAP_NEAREST},
                                                      {"nearest_mipmap_linear", GL_NEAREST_MIPMAP_LINEAR},
                                                      {"linear_mipmap_linear", GL_LINEAR_MIPMAP_LINEAR},
                                                      {"repeat", GL_REPEAT},
                                                      {"clamp_to_edge", GL_CLAMP_TO_EDGE}});

struct Syntax {
  std::string_view start;
  Verb verb;
  /// A letter for each: f is a float, i an integer, u a texture unit, s a side in texels, and w one of `choices`.
  /// After a bar, they may be left out.
  std::string_view arguments;
  std::span<const Choice> choices;
};

/// A start comes before those that it starts with.
constexpr auto grammar = std::to_array<Syntax>({
    {"probe rect rgba", Verb::probe_rect, "iiiiffff"},
    {"probe all rgba", Verb::probe_all, "fff|f"},
    {"probe all rgb", Verb::probe_all, "fff"},
    {"probe rgba", Verb::probe_pixel, "fffff|f"},
    {"probe rgb", Verb::probe_pixel, "fffff"},
    {"relative probe rect rgba", Verb::probe_relative_rect, "ffffffff"},
    {"relative probe rect rgb", Verb::probe_relative_rect, "fffffff"},
    {"relative probe rgba", Verb::probe_relative_pixel, "ffffff"},
    {"relative probe rgb", Verb::probe_relative_pixel, "fffff"},
    {"draw rect ortho patch", Verb::draw_rect_ortho_patch, "ffff"},
    {"draw rect ortho", Verb::draw_rect_ortho, "ffff"},
    {"draw rect patch", Verb::draw_rect_patch, "ffff"},
    {"draw rect tex", Verb::draw_rect_tex, "ffffffff"},
    {"draw rect", Verb::draw_rect, "ffff"},
    {"draw instanced rect ortho", Verb::draw_instanced_rect_ortho, "iffff"},
    {"draw instanced rect", Verb::draw_instanced_rect, "iffff"},
    {"draw arrays instanced", Verb::draw_arrays_instanced, "wiii", primitives},
    {"draw arrays", Verb::draw_arrays, "wii", primitives},
    {"clear color", Verb::clear_color, "fff|f"},
    {"clear", Verb::clear},
    {"ubo array index", Verb::block_array_index, "i"},
    {"block array index", Verb::block_array_index, "i"},
    {"tolerance", Verb::tolerance, "f|fff"},
    {"link error", Verb::link_error},
    {"link success", Verb::link_success},
    {"program binary save restore", Verb::reload_binary},
    {"texture rgbw", Verb::texture_rgbw, "uss|w", texture_formats},
    {"texture checkerboard", Verb::texture_checkerboard, "uissffffffff"},
    {"texture miptree", Verb::texture_miptree, "u"},
    {"texparameter 2d", Verb::texture_parameter, "ww", texture_words},
    {"enable", Verb::enable, "w", switches},
    {"disable", Verb::disable, "w", switches},
    {"patch parameter vertices", Verb::patch_vertices, "i"},
    {"provoking vertex", Verb::provoking_vertex, "w", vertices},
    {"shade model", Verb::shade_model, "w", shade_models},
    {"ortho", Verb::ortho, "|ffff"},
    {"color", Verb::color, "ffff"},
    {"texcoord", Verb::texcoord, "uffff"},
    {"clip plane", Verb::clip_plane, "iffff"},
});

/// How many words `start` is, or 0 if `words` do not begin with it.
std::size_t words_matched(const Words& words, std::string_view start) {
  for (std::size_t count = 0; count < words.size(); ++count) {
    const std::size_t space = start.find(' ');
    if (!is_word(words[count], start.substr(0, space))) return 0;
    if (space == std::string_view::npos) return count + 1;
    start.remove_prefix(space + 1);
  }
  return 0;
}

/// A word such as `patch` or `2D`, which makes another command of the words before it.
bool is_keyword(std::string_view word) {
  if (is_word(word, "inf") || is_word(word, "nan") || word.starts_with("0x")) return false;
  return std::isalpha(static_cast<unsigned char>(word.front())) != 0 || is_word(word.substr(1, 1), "d");
}

/// By all of its words that are not numbers.
NotSupported unknown_command(const Words& words) {
  Words name{words.front()};
  std::copy_if(words.begin() + 1, words.end(), std::back_inserter(name), is_keyword);
  return {"command", fmt::to_string(fmt::join(name, " "))};
}

double number_within(std::string_view word, int low, int high, std::string_view what) {
  const double number = number_from(word, Scalar::whole);
  if (number < low || number > high) throw Malformed(fmt::format("{} must be from {} to {}", what, low, high));
  return number;
}

std::vector<double> arguments_of(const Syntax& syntax, const Words& words, std::size_t at, bool has_parentheses) {
  constexpr int last_unit = 31, longest_side = 2048;
  if (at < words.size() && !syntax.arguments.starts_with('w') && is_keyword(words[at])) throw unknown_command(words);
  const auto wrong_count = [&](std::size_t count) {
    const std::size_t needed = std::min(syntax.arguments.find('|'), syntax.arguments.size());
    return Malformed(fmt::format("\"{}\" needs {} arguments, and has {}", syntax.start, needed, count));
  };
  std::vector<double> numbers;
  bool is_optional = false;
  for (const char kind : syntax.arguments) {
    is_optional = is_optional || kind == '|';
    if (kind == '|' || (is_optional && at == words.size())) continue;
    if (at == words.size()) throw wrong_count(numbers.size());
    const std::string_view word = words[at++];
    if (kind == 'w') {
      const auto choice = std::ranges::find_if(syntax.choices, [&](const Choice& c) { return is_word(word, c.word); });
      if (choice == syntax.choices.end()) throw unknown_command(words);
      numbers.push_back(choice->value);
    } else if (kind == 'u') {
      numbers.push_back(number_within(word, 0, last_unit, "a texture unit"));
    } else if (kind == 's') {
      numbers.push_back(number_within(word, 1, longest_side, "the side of a texture"));
    } else {
      numbers.push_back(number_from(word, kind == 'f' ? Scalar::single : Scalar::whole));
    }
  }
  // shader_runner passes over further numbers, but a further word, such as a format, changes the meaning.
  if (at < words.size() && is_keyword(words[at])) throw unknown_command(words);
  // Between parentheses, a decimal comma doubles the numbers. piglit's own files have at most one too many.
  if (has_parentheses && words.size() > at + 1) throw wrong_count(numbers.size() + words.size() - at);
  return numbers;
}

Command uniform_command(const Words& words, int line) {
  if (words.size() < 3) throw Malformed("expected uniform TYPE NAME VALUES");
  const std::optional<Type> type = type_named(words[1]);
  if (!type) throw NotSupported("type of uniform", words[1]);
  const std::size_t count = type->components();
  // A few of piglit's own files are like this. shader_runner fills the rest with whatever is in its memory.
  if (words.size() - 3 < count) throw NotSupported("uniform with too few numbers,", words[2]);
  Command command{line, Verb::uniform, {}, std::string(words[2]), *type};
  for (std::size_t i = 0; i < count; ++i) command.numbers.push_back(number_from(words[3 + i], type->scalar));
  return command;
}

}  // namespace

Command read_command(std::string_view line, int number) {
  const Words words = words_of(line);
  if (is_word(words.front(), "uniform")) return uniform_command(words, number);
  for (const Syntax& syntax : grammar) {
    if (const std::size_t count = words_matched(words, syntax.start))
      return {number, syntax.verb, arguments_of(syntax, words, count, line.find('(') < line.find('#'))};
  }
  throw unknown_command(words);
}

}  // namespace glproof::cases
