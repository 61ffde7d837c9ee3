#include "host/native/web_page/web_page.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "core/base/error.hpp"
#include "core/report/json.hpp"
#include "host/native/child/child.hpp"
#include "host/native/system/files.hpp"

namespace glproof::web_page {
namespace {

std::filesystem::path installed_file() {
  return runner::sibling_executable("glproof").parent_path().parent_path() / "share/glproof/runner.html";
}

}  // namespace

bool is_installed() { return exists(installed_file()); }

std::string text(const nlohmann::json& settings) {
  if (!is_installed()) {
    throw InputError(fmt::format("{}: this glproof was built without the browser's runner; `ci/build-runner` adds it",
                                 installed_file().string()));
  }
  // JSON has "<" only inside strings, and without it no text can close the element.
  const std::string json = boost::replace_all_copy(report::dump_json(settings), "<", "\\u003c");
  return boost::replace_first_copy(read_file(installed_file()), R"(id="settings">{})", R"(id="settings">)" + json);
}

bool is_own(const std::filesystem::path& file) {
  constexpr std::size_t head_bytes = 512;
  return read_start(file, head_bytes).find(R"(<meta name="generator" content="glproof web">)") != std::string::npos;
}

}  // namespace glproof::web_page
