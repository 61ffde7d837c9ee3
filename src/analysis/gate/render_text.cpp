#include <fmt/format.h>

#include "analysis/gate/render.hpp"
#include "analysis/gate/wording.hpp"
#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

std::string aligned(const std::vector<TextRow>& rows) { return rows.size() == 1 ? "" : text_table(rows); }

}  // namespace

std::string as_text(const Comparison& comparison) {
  std::string text;
  for (const Section& section : comparison.sections) {
    if (!has_news(section)) continue;
    text += fmt::format("{}\n{}{}\n", printable(title_of(section)), aligned(table_of(section.findings)),
                        aligned(table_of(section.timings)));
  }
  for (const std::string& remark : remarks_on(comparison)) text += remark + '\n';
  return text + outcome_of(comparison) + '\n';
}

}  // namespace glproof::gate
