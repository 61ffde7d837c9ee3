#include "analysis/import/extension_list.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "analysis/import/dump_lines.hpp"

namespace glproof::import {
namespace {

constexpr auto registered_extensions = std::to_array<std::string_view>({
#include "registry_extensions.inc"
});

/// Whether a line stands where someone shortened a list, or where a terminal broke one in the middle of a name.
bool interrupts_list(std::string_view line) {
  const std::size_t space = line.find(' ');
  return line.starts_with("...") || line.starts_with("…") || line.starts_with("(...") || line.starts_with("[...") ||
         (line.size() > 60 && space != std::string_view::npos && extension_names(line.substr(space)).size() > 1);
}

/// Whether the list's last name is only the start of one. Where the text itself stops there, any doubt counts.
bool is_cut_inside(const std::string& name, bool text_stops) {
  const bool is_registered = std::ranges::count(registered_extensions, name) > 0;
  const bool begins_another = std::ranges::any_of(registered_extensions, [&](std::string_view other) {
    return other.size() > name.size() && other.starts_with(name);
  });
  return text_stops ? !is_registered || begins_another : !is_registered && begins_another;
}

}  // namespace

std::optional<std::vector<std::string>> take_extensions(const std::string& first, std::span<const std::string>& lines,
                                                        bool ends_abruptly, std::vector<std::string>& notes) {
  std::vector<std::string> names = extension_names(first);
  bool is_cut = first.ends_with(',') || (names.empty() && !first.empty());
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const std::vector<std::string> more = extension_names(lines.front());
    if (more.empty()) break;
    names.insert(names.end(), more.begin(), more.end());
    is_cut = lines.front().ends_with(',');
  }
  const bool stops_in_next_line = ends_abruptly && lines.size() == 1 && lines.front().starts_with('G');
  is_cut = is_cut || stops_in_next_line || (!lines.empty() && interrupts_list(lines.front())) ||
           (!names.empty() && is_cut_inside(names.back(), ends_abruptly && lines.empty()));
  if (is_cut) notes.emplace_back("an extension list is cut short, so its extensions count as unknown");
  return is_cut || names.empty() ? std::nullopt : std::optional(std::move(names));
}

}  // namespace glproof::import
