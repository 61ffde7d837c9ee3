#include "cli/pictures.hpp"

#include <fmt/format.h>

#include <boost/beast/core/detail/base64.hpp>

#include "core/base/text.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {

std::string from_base64(std::string_view text) {
  namespace base64 = boost::beast::detail::base64;
  std::string bytes(base64::decoded_size(text.size()) + 3, '\0');
  bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
  return bytes;
}

void save_pictures(const report::Report& report, const std::string& check, const std::filesystem::path& folder,
                   const Paths& inputs) {
  for (const report::Context& context : report.contexts) {
    const auto found = context.checks.find(check);
    if (found == context.checks.end() || !found->second.images) continue;
    const auto save = [&](const char* kind, const std::string& png) {
      const std::filesystem::path file = folder / fmt::format("{}-{}.png", name_of(context.api), kind);
      require_safe_output(file, inputs);
      write_file(file, from_base64(png));
      print_now(fmt::format("Wrote {}\n", printable(file.string())));
    };
    save("expected", found->second.images->expected);
    save("observed", found->second.images->observed);
    save("difference", found->second.images->difference);
  }
}

}  // namespace glproof::cli
