#include <fmt/format.h>

#include <algorithm>

#include "analysis/gate/render.hpp"
#include "analysis/gate/wording.hpp"
#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

/// GitHub refuses a comment of more than 65,536 characters.
constexpr std::size_t max_markdown_bytes = 60'000;

/// A code span, the one place where neither markup, links nor @mentions take effect.
std::string code_span(const std::string& text) {
  std::string span = printable(fmt::format("{:.300}", text));
  std::ranges::replace(span, '`', '\'');
  std::ranges::replace(span, '|', '!');
  return span.empty() ? "" : '`' + span + '`';
}

/// The rows that fit in `room` bytes.
std::string markdown_table(const std::vector<TextRow>& rows, std::size_t room) {
  if (rows.size() == 1) return "";
  std::string text = fmt::format("\n| {} |\n|", fmt::join(rows.front(), " | "));
  for (std::size_t i = 0; i < rows.front().size(); ++i) text += "---|";
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    std::string line = "\n| " + row->front() + " |";
    std::for_each(row->begin() + 1, row->end(), [&](const std::string& cell) { line += ' ' + code_span(cell) + " |"; });
    if (text.size() + line.size() > room) return fmt::format("{}\n\nAnd {} more.\n", text, rows.end() - row);
    text += line;
  }
  return text + '\n';
}

}  // namespace

std::string as_markdown(const Comparison& comparison) {
  std::string text = fmt::format("### glproof\n\n**{}**\n\n", outcome_of(comparison));
  for (const std::string& remark : remarks_on(comparison)) text += fmt::format("- {}\n", remark);
  const std::size_t room = max_markdown_bytes / (2 * comparison.sections.size());
  for (const Section& section : comparison.sections) {
    const std::string tables =
        markdown_table(table_of(section.findings), room) + markdown_table(table_of(section.timings), room);
    if (tables.empty()) continue;
    const bool is_urgent = std::ranges::any_of(section.findings, &Finding::fails) ||
                           std::ranges::any_of(section.timings, &Timing::fails) ||
                           std::ranges::any_of(section.timings, &Timing::is_undecided);
    text += fmt::format("\n#### {}\n", code_span(title_of(section)));
    text += is_urgent ? tables : fmt::format("\n<details><summary>Nothing failed</summary>\n{}\n</details>\n", tables);
  }
  return text;
}

}  // namespace glproof::gate
