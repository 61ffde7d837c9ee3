#include "analysis/store/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/parallel.hpp"

namespace glproof::report {

namespace fs = std::filesystem;

namespace {

/// A report that was stored before today's limits still opens, without the figures that no chart could hold.
void drop_nonsense(Report& report) {
  if (!is_utc_time(report.created)) report.created.clear();
  for (Context& context : report.contexts) {
    for (auto& [name, benchmark] : context.benchmarks) {
      if (!is_measurable(benchmark.items_per_second.value_or(1))) benchmark.items_per_second.reset();
      if (!std::ranges::all_of(benchmark.samples_ns, is_measurable)) benchmark.samples_ns.clear();
    }
  }
}

/// The same for every copy of a report, however it is laid out.
std::string content_name(const fs::path& file, const std::string& text, const nlohmann::json& document) {
  const bool is_as_stored = text.find('\n') == std::string::npos && file.filename() == stored_name(text);
  return is_as_stored ? file.filename().string() : stored_name(dump_json(document));
}

Opened open_report(const fs::path& file, const nlohmann::json& document, std::vector<std::string>& notes) {
  Unread unread;
  Opened opened{file, decode_report(document, unread), unread.unknown.empty()};
  if (!unread.faults.empty()) throw InputError(unread.faults.front());
  if (!opened.is_whole) {
    notes.push_back(fmt::format("{}: left out what this glproof does not know, perhaps of a later release, first {}",
                                file.string(), unread.unknown.front()));
  }
  if (const std::vector<std::string> nonsense = find_nonsense(opened.report); !nonsense.empty()) {
    notes.push_back(
        fmt::format("{}: read, though a store would now refuse it; an impossible date or speed is not used: {}",
                    file.string(), nonsense.front()));
    drop_nonsense(opened.report);
  }
  return opened;
}

/// What became of one file.
struct Reading {
  std::vector<std::string> notes;
  std::string error;
  std::string content_name;
  std::function<void()> visit;
};

Reading read_one(const fs::path& file, bool is_named, const std::function<std::function<void()>(Opened)>& prepare) {
  Reading reading;
  std::string place;
  try {
    const std::string text = read_text(file);
    place = file.string() + ": ";
    if (const auto reason = is_named ? std::nullopt : why_no_report(file, text)) {
      return {.notes = {place + "passed over: " + *reason}};
    }
    const nlohmann::json document = parse_json(bare_json(text));
    reading.content_name = content_name(file, text, document);
    reading.visit = prepare(open_report(file, document, reading.notes));
  } catch (const InputError& error) {
    reading.error = place + error.what();
  }
  return reading;
}

}  // namespace

std::vector<fs::path> find_reports(std::span<const fs::path> paths) try {
  std::vector<fs::path> files;
  std::set<std::string> seen;
  const auto add = [&](const fs::path& file) {
    if (seen.insert(fs::absolute(file).lexically_normal().string()).second) files.push_back(file);
  };
  for (const fs::path& path : paths) {
    if (path != "-" && !fs::exists(path)) throw InputError(fmt::format("{}: no such file or folder", path.string()));
    if (!fs::is_directory(path)) {
      add(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file() && lower_case(entry.path().extension().string()) == ".json") add(entry.path());
    }
    std::sort(files.begin() + first, files.end(), [](const auto& a, const auto& b) { return a.native() < b.native(); });
  }
  return files;
} catch (const fs::filesystem_error& error) {
  throw InputError(fmt::format("{}: cannot read: {}", error.path1().string(), error.code().message()));
}

std::optional<std::string> why_no_report(const fs::path& file, const std::string& text) {
  if (file.filename().string().starts_with("._")) return "it holds macOS's attributes of another file";
  const auto has = [&](std::string_view key) { return text.find(key) != std::string::npos; };
  if (has_stored_name(file) || has("\"schema_version\"")) return std::nullopt;
  // That key comes late, so a report that was cut short lacks it. What is left is no JSON, and may be next to nothing.
  constexpr std::size_t next_to_nothing = 100;
  const bool may_be_remains = has("\"contexts\"") || text.size() < next_to_nothing || text.starts_with('\0');
  if (may_be_remains && !nlohmann::json::accept(text)) return std::nullopt;
  return "it is no glproof report";
}

Report load(const fs::path& file) {
  Report report;
  Reader{{file}}.for_each([&](Opened opened) { report = std::move(opened.report); });
  return report;
}

void Reader::for_each(const std::function<void(Opened)>& visit) const {
  for_each_prepared(
      [&](Opened opened) { return [&visit, opened = std::move(opened)]() mutable { visit(std::move(opened)); }; });
}

void Reader::for_each_prepared(const std::function<std::function<void()>(Opened)>& prepare) const {
  constexpr std::size_t most_notes = 20;
  const std::set<fs::path> named(paths.begin(), paths.end());
  std::set<std::string> seen;
  std::size_t notes = 0, copies = 0;
  const auto read = [&](const fs::path& file) { return read_one(file, named.contains(file), prepare); };
  std::vector<fs::path> files = find_reports(paths);
  std::erase_if(files, [&](const fs::path& file) {
    return file.filename() == other_input.filename() && equivalent(file, other_input);
  });
  map_in_parallel(files, read, [&](const Reading& reading) {
    if (!reading.error.empty() && !on_damaged) throw InputError(reading.error);
    if (!reading.error.empty()) return on_damaged(reading.error);
    for (const std::string& note : reading.notes) {
      if (++notes <= most_notes) on_note(note);
    }
    if (!reading.visit) return;
    if (seen.insert(reading.content_name).second) return reading.visit();
    ++copies;
  });
  if (notes > most_notes) on_note(fmt::format("and {} more such notes", notes - most_notes));
  if (copies > 0) on_note(fmt::format("passed over {}, as copies count once", counted(copies, "repeated report")));
  if (seen.empty()) {
    throw NoReports(
        fmt::format("{}: holds no reports; make some with `glproof run` or `glproof import`", paths.front().string()));
  }
}

}  // namespace glproof::report
