#include <algorithm>

#include "cases/format/words.hpp"

namespace glproof::cases {
namespace {

/// NAME[ELEMENT]/STORED/TYPE/COLUMN, where the element and the column are optional and TYPE may be a count.
VertexData::Column column_from(std::string_view heading) {
  const Words parts = split(heading, '/');
  if (parts.size() < 3) throw Malformed("expected headings such as position/float/vec2");
  const std::optional<Type> stored = type_named(parts[1]);
  std::optional<Type> declared = type_named(parts[2]);
  if (stored && parts[2].size() == 1 && parts[2] >= "1" && parts[2] <= "4")
    declared = Type{stored->scalar, parts[2].front() - '0'};
  const bool is_supported = stored && declared && stored->scalar == declared->scalar &&
                            stored->scalar != Scalar::twice && stored->scalar != Scalar::boolean;
  if (!is_supported) throw NotSupported("vertex column", heading);

  const auto index_from = [](std::string_view word) {
    constexpr double beyond_any_location = 1024;
    return static_cast<int>(std::clamp(number_from(word, Scalar::whole), 0.0, beyond_any_location));
  };
  const std::size_t bracket = parts[0].find('[');
  const int element =
      bracket == std::string_view::npos ? 0 : index_from(parts[0].substr(bracket + 1, parts[0].size() - bracket - 2));
  const int column = parts.size() > 3 ? index_from(parts[3]) : 0;
  return {std::string(parts[0].substr(0, bracket)),
          element * declared->columns + column,
          {declared->scalar, declared->rows}};
}

}  // namespace

void read_vertex_line(std::string_view line, VertexData& data) {
  const Words words = words_of(line);
  if (data.columns.empty()) {
    for (const std::string_view heading : words) data.columns.push_back(column_from(heading));
    return;
  }
  std::vector<double>& row = data.rows.emplace_back();
  for (const VertexData::Column& column : data.columns) {
    for (int i = 0; i < column.type.rows; ++i) {
      if (row.size() == words.size()) throw Malformed("this vertex has fewer numbers than the headings name");
      row.push_back(number_from(words[row.size()], column.type.scalar));
    }
  }
}

}  // namespace glproof::cases
