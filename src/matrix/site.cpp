#include "matrix/site.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "report/store.hpp"

namespace glproof::matrix {

void write_site(std::span<const std::filesystem::path> report_files, const std::filesystem::path& folder) {
  std::size_t contexts = 0;
  for (const std::filesystem::path& file : report_files) contexts += report::load(file).contexts.size();
  write_file(folder / "index.html", fmt::format("<!doctype html><title>glproof</title><p>{} contexts\n", contexts));
}

}  // namespace glproof::matrix
