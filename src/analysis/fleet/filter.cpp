#include "analysis/fleet/filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <regex>

#include "core/base/error.hpp"
#include "core/base/glob.hpp"
#include "core/base/text.hpp"

namespace glproof::query {
namespace {

/// The words, with one space before and after each. Bytes beyond ASCII count as letters.
std::string spaced_words(std::string_view text) {
  std::string words = " ";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalnum(byte) != 0 || byte >= 0x80 || letter == '*') {
      words += letter;
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  return words.back() == ' ' ? words : words + ' ';
}

}  // namespace

bool Filter::takes_device(const report::Context& context, const identity::Identity& identity) const {
  const auto names = [](const std::string& wanted, const std::string& short_name, const std::string& as_given) {
    return wanted.empty() || has_name(short_name, wanted) || has_name(as_given, wanted);
  };
  return (!hardware_only || identity.gpu.is_hardware()) && names(vendor, identity.gpu.vendor, context.vendor) &&
         names(gpu, identity.gpu.name, context.renderer);
}

bool Sieve::takes(const report::Report& report) {
  const auto has_label = [&](const auto& wanted) {
    const auto found = report.labels.find(wanted.first);
    return found != report.labels.end() && found->second == wanted.second;
  };
  const auto is_wanted = [&](const report::Context& context) {
    return filter_.takes_device(context, identity::identify(report, context));
  };
  const bool names_devices = filter_.hardware_only || !filter_.vendor.empty() || !filter_.gpu.empty();
  if (!std::ranges::all_of(filter_.labels, has_label)) return false;
  if (names_devices && std::ranges::none_of(report.contexts, is_wanted)) return false;
  if (!filter_.since.empty() && report.created.empty()) ++undated_;
  const bool is_taken = report.created >= filter_.since;
  taken_ += is_taken ? 1 : 0;
  return is_taken;
}

void Sieve::finish(const report::Reader& reader) const {
  if (undated_ > 0) reader.on_note(fmt::format("--since left out {}", counted(undated_, "undated report")));
  if (taken_ > 0) return;
  throw InputError(fmt::format(
      "{}: no report passes the filters{}", reader.paths.front().string(),
      filter_.gpu.empty() && filter_.vendor.empty() ? "" : "; names match whole words, and * stands for a part"));
}

std::string parse_date(const std::string& text) {
  static const std::regex form(R"((\d{4})(?:-(\d\d)(?:-(\d\d))?)?)");
  if (std::smatch parts; text.size() <= 10 && std::regex_match(text, parts, form)) {
    const auto part = [&](int place) { return parts[place].matched ? std::stoi(parts[place]) : 1; };
    if ((std::chrono::year(part(1)) / part(2) / part(3)).ok())
      return fmt::format("{:04}-{:02}-{:02}", part(1), part(2), part(3));
  }
  throw InputError(fmt::format("--since {:.60}: expected a year such as 2022, or a date such as 2022-06-30", text));
}

bool has_name(std::string_view name, std::string_view wanted) {
  return matches_glob('*' + spaced_words(wanted) + '*', spaced_words(name));
}

}  // namespace glproof::query
