#include "cli/disclosure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/pictures.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::cli {
namespace {

using nlohmann::json;

/// Walks the JSON itself, so that it misses no field that this release does not know.
class Inventory {
 public:
  explicit Inventory(std::filesystem::path picture_folder) : picture_folder_(std::move(picture_folder)) {}

  /// `place` is the path of keys, without the names of results, so that repeated text is shown once.
  void add(const json& value, const std::string& place, const std::string& result = "") {
    if (value.is_string()) return add_text(value.get_ref<const std::string&>(), place, result);
    if (value.is_array()) {
      for (const json& item : value) add(item, place, result);
    }
    if (!value.is_object()) return;
    const bool has_results = (place == "contexts.checks" || place == "contexts.benchmarks") && result.empty();
    for (const auto& [key, member] : value.items()) {
      if (has_results && catalog::find(key) == nullptr) texts_["names of results"].insert(key);
      if (place == "contexts.limits") {
        add_text(key, place, "");
      } else if (has_results) {
        add(member, place, key.empty() ? "unnamed" : key);
      } else {
        add(member, place.empty() ? key : fmt::format("{}.{}", place, key), result);
      }
    }
  }

  [[nodiscard]] std::string listing() const {
    std::string text;
    for (const auto& [place, values] : texts_) {
      text += fmt::format("  {}\n", printable(place));
      const bool are_words = place.ends_with("extensions") || place.ends_with("limits") || place == "names of results";
      if (are_words) {
        text += fmt::format("    {}\n", printable(fmt::to_string(fmt::join(values, " "))));
        continue;
      }
      for (const std::string& value : values) text += fmt::format("    {}\n", printable(value));
    }
    if (!pictures_.empty()) text += fmt::format("  pictures\n    {}\n", fmt::join(pictures_, "\n    "));
    return text;
  }

  [[nodiscard]] std::size_t picture_count() const { return pictures_.size(); }

 private:
  void add_text(const std::string& text, const std::string& place, const std::string& result) {
    if (text.starts_with("iVBORw0KGgo")) return add_picture(text, result + ' ' + place.substr(place.rfind('.') + 1));
    const bool is_status = !result.empty() && place.ends_with("s.status") && from_name<report::Status>(text);
    if (!text.empty() && !is_status) texts_[place].insert(text);
  }

  void add_picture(const std::string& text, const std::string& name) {
    const std::string png = from_base64(text);
    std::string line = fmt::format("{}, a PNG of {}B", name, with_si_prefix(static_cast<double>(png.size())));
    if (!picture_folder_.empty()) {
      const std::filesystem::path file = picture_folder_ / fmt::format("{}.png", pictures_.size() + 1);
      write_file(file, png);
      line += ": open " + file.string();
    }
    pictures_.push_back(printable(line));
  }

  std::filesystem::path picture_folder_;
  std::map<std::string, std::set<std::string>> texts_;
  std::vector<std::string> pictures_;
};

}  // namespace

std::string disclose(const report::Validation& report, const std::filesystem::path& picture_folder) {
  Inventory inventory(picture_folder);
  inventory.add(report::parse_json(report.compact), "");
  std::string text = inventory.listing() + '\n';
  for (const report::Context& context : report.report.contexts) {
    text += printable(fmt::format("{}: {}, {}: {} checks, {} benchmarks", name_of(context.api), context.renderer,
                                  context.version, context.checks.size(), context.benchmarks.size())) +
            '\n';
  }
  return text + fmt::format("In all {}B: the text above, {}, statuses and numbers.\n",
                            with_si_prefix(static_cast<double>(report.compact.size())),
                            counted(inventory.picture_count(), "picture"));
}

}  // namespace glproof::cli
