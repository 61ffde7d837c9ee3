#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::cli {

namespace fs = std::filesystem;

namespace {

int first_printing_error = 0;

bool is_read_through(const fs::path& input, const fs::path& file) {
  std::error_code absent;
  if (!fs::is_directory(input, absent)) return fs::equivalent(input == "-" ? "/dev/stdin" : input, file, absent);
  const Paths below = report::find_reports({&input, 1});
  return std::ranges::any_of(below, [&](const fs::path& each) { return fs::equivalent(each, file, absent); }) &&
         holds_report(file);
}

}  // namespace

void require_safe_output(const fs::path& output, const Paths& inputs) {
  if (fs::is_regular_file(output)) {
    const auto refuse = [&](std::string_view cause) {
      return InputError(fmt::format("{}: not replaced, since it is {}; write to another file", output.string(), cause));
    };
    for (const fs::path& input : inputs) {
      if (is_read_through(input, output)) throw refuse("an input of this command");
    }
    const fs::path real = fs::canonical(output);
    if (report::has_stored_name(real) || (report::is_store(real.parent_path()) && holds_report(real))) {
      throw refuse("a report in a store");
    }
  }
  require_writable(output);
}

Paths inputs_of(const protocol::SceneOptions& scene, Paths more) {
  more.insert(more.end(), {scene.shader, scene.image, scene.expect});
  return more;
}

bool holds_report(const fs::path& file) {
  if (!fs::is_regular_file(file) || fs::is_empty(file) || fs::file_size(file) > max_file_bytes) return false;
  const std::string text = read_text(file);
  return text.find("\"contexts\"") != std::string::npos && !report::why_no_report(file, text);
}

void print_now(const std::string& text) {
  platform::survive_closed_pipes();
  if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return;
  if (errno != EPIPE && first_printing_error == 0) first_printing_error = errno;
  std::clearerr(stdout);
}

void finish_printing() {
  if (std::fflush(stdout) != 0 && first_printing_error == 0) first_printing_error = errno;
  if (std::ferror(stdout) != 0 && first_printing_error == 0) first_printing_error = EIO;
  if (first_printing_error != 0) {
    throw InputError(fmt::format("standard output: cannot write: {}", std::strerror(first_printing_error)));
  }
}

void print_note(const std::string& text) { fmt::print(stderr, "glproof: note: {}\n", printable(text)); }

report::Reader reader_of(Paths paths) { return {std::move(paths), print_note}; }

}  // namespace glproof::cli
