#include "shader/read/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

/// Also turns the no-break spaces that come with code from a web page into plain ones.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  plain.reserve(text.size() + 1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text.substr(i).starts_with("\r\n")) continue;
    if (text[i] == '\xc2' && text.substr(i).starts_with("\xc2\xa0")) {
      plain += ' ';
      ++i;
    } else {
      plain += text[i] == '\r' ? '\n' : text[i];
    }
  }
  return plain + '\n';
}

/// How much of the text is a comment at its start. A backslash continues one to the next line.
std::size_t comment_length(std::string_view text, int line) {
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    if (end == std::string_view::npos) throw InputError(fmt::format("line {}: this comment never ends", line));
    return end + 2;
  }
  if (!text.starts_with("//")) return 0;
  std::size_t end = text.find('\n');
  while (text[end - 1] == '\\' && end + 1 < text.size()) end = text.find('\n', end + 1);
  return end;
}

}  // namespace

std::vector<Line> lines_of_code(std::string_view text) {
  const std::string plain = with_plain_spaces(text);
  std::vector<Line> lines;
  Line line{1};
  int number = 1;
  const auto end_line = [&] {
    line.text = without_trailing_space(line.text);
    const bool is_fence = next_token(line.text) == "`";  // Of Markdown.
    if (!line.text.empty() && !is_fence) lines.push_back(std::move(line));
    line = {number};
  };
  for (std::string_view rest = plain; !rest.empty();) {
    const std::size_t comment = rest.front() == '/' ? comment_length(rest, number) : 0;
    const std::string_view piece = rest.substr(0, comment > 0 ? comment : rest.starts_with("\\\n") ? 2 : 1);
    rest.remove_prefix(piece.size());
    const auto line_ends = static_cast<int>(std::count(piece.begin(), piece.end(), '\n'));
    number += line_ends;
    if (piece == "\n" || (comment > 0 && line_ends > 0 && next_token(line.text) != "#")) {
      end_line();
    } else {
      line.text += comment > 0 ? " " : piece;
    }
  }
  end_line();
  return lines;
}

}  // namespace glproof::shader
