#include "cases/format/users_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::cases {
namespace {

/// The stem, after at most this many folders.
std::string stem_in_folders(std::string_view file, int folders) {
  const std::size_t base = file.rfind('/') + 1, dot = file.rfind('.');
  std::size_t start = base;
  for (; folders > 0 && start > 1; --folders) start = file.rfind('/', start - 2) + 1;
  return printable(file.substr(start, dot != std::string_view::npos && dot > base ? dot - start : file.size()));
}

}  // namespace

std::vector<UsersCase> name_cases(std::span<const std::string> files) {
  std::vector<UsersCase> named;
  std::vector<std::string> left(files.begin(), files.end());
  for (int folders = 0; !left.empty(); ++folders) {
    std::map<std::string, std::vector<std::string>> by_name;
    for (std::string& file : left) by_name[stem_in_folders(file, folders)].push_back(std::move(file));
    left.clear();
    for (const auto& [name, sharers] : by_name) {
      if (sharers.size() == 1) {
        named.push_back({name, sharers.front()});
      } else if (stem_in_folders(sharers[0], folders + 1) == name && stem_in_folders(sharers[1], folders + 1) == name) {
        throw InputError(fmt::format("{} and {} would be cases of one name; rename one", sharers[0], sharers[1]));
      } else {
        left.insert(left.end(), sharers.begin(), sharers.end());
      }
    }
  }
  std::ranges::sort(named, {}, &UsersCase::name);
  return named;
}

}  // namespace glproof::cases
