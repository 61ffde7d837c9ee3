#include "shader/results.hpp"

#include <algorithm>
#include <cctype>

#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::shader {

std::string name_for(const std::filesystem::path& file) {
  std::string name = lower_case(file.stem().string().substr(0, 64));
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, '-');
  return name.find_first_not_of('-') == std::string::npos ? "unnamed" : name;
}

std::vector<std::string> formats_for(const std::string& named) {
  if (!named.empty()) return {named};
  return {"rgba8", "rgb10_a2", "r11f_g11f_b10f", "rgba16", "rgba16f", "rgba32f"};
}

std::string main_check(const std::string& name) { return std::string(report::users_shader_prefix) + name; }

}  // namespace glproof::shader
