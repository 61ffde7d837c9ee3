#include "host/web/order/order.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

#include "shader/model/pack.hpp"

namespace glproof::web {
namespace {

using nlohmann::json;
namespace base64 = boost::beast::detail::base64;

std::string in_base64(const std::string& bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::string from_base64(const json& source) {
  const auto& text = source.get_ref<const std::string&>();
  std::string bytes(base64::decoded_size(text.size()), '\0');
  bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
  return bytes;
}

/// The options that did not go into the pipeline when it was read.
json encode_shader(const scenes::SceneOptions& scene) {
  json shader{{"name", scene.name},
              {"pipeline", in_base64(shader::pack(*scene.pipeline))},
              {"frames", scene.frames},
              {"tolerance", scene.tolerance},
              {"format", scene.texture_format}};
  if (scene.size) shader["size"] = size_text(*scene.size);
  if (scene.filter) shader["filter"] = name_of(*scene.filter);
  if (scene.time) shader["time"] = *scene.time;
  if (scene.pointer) shader["pointer"] = *scene.pointer;
  return shader;
}

scenes::SceneOptions decode_shader(const json& shader) {
  scenes::SceneOptions scene;
  scene.name = scene.shader = shader.at("name").get<std::string>();
  scene.pipeline = std::make_shared<shader::Pipeline>(shader::unpack(from_base64(shader.at("pipeline"))));
  scene.frames = shader.at("frames");
  scene.tolerance = shader.at("tolerance");
  scene.texture_format = shader.at("format").get<std::string>();
  scene.size = parse_size(shader.value("size", ""));
  scene.filter = from_name<Filter>(shader.value("filter", ""));
  if (shader.contains("time")) scene.time = shader["time"].get<double>();
  if (shader.contains("pointer")) scene.pointer = shader["pointer"].get<std::array<double, 2>>();
  return scene;
}

}  // namespace

json encode_order(const Order& order) {
  json result{
      {"api", name_of(order.api)},  {"benchmarks", order.benchmarks}, {"list", order.list},       {"full", order.full},
      {"after", order.after},       {"until", order.until},           {"filters", order.filters}, {"pins", order.pins},
      {"own", order.has_own_checks}};
  if (order.scene.pipeline) result["shader"] = encode_shader(order.scene);
  for (const auto& [name, file] : order.cases) result["cases"].push_back({name, order.texts.at(file)});
  for (const auto& [formats, answer] : order.answers)
    result["answers"].push_back({{"formats", formats}, {"answer", in_base64(shader::pack_answer(answer))}});
  return result;
}

Order decode_order(const json& source) {
  Order order{.api = from_name<Api>(source.at("api").get<std::string>()).value_or(Api::webgl2),
              .benchmarks = source.at("benchmarks"),
              .list = source.value("list", false),
              .full = source.value("full", false),
              .after = source.value("after", ""),
              .until = source.value("until", ""),
              .filters = source.value("filters", std::vector<std::string>()),
              .pins = source.value("pins", report::ByName<std::int64_t>()),
              .has_own_checks = source.value("own", true)};
  if (source.contains("shader")) order.scene = decode_shader(source["shader"]);
  for (const json& each : source.value("cases", json::array())) {
    const auto [name, text] = each.get<std::pair<std::string, std::string>>();
    order.cases.push_back({name, name});
    order.texts[name] = text;
  }
  for (const json& each : source.value("answers", json::array()))
    order.answers[each.at("formats").get<std::vector<std::string>>()] =
        shader::unpack_answer(from_base64(each.at("answer")));
  return order;
}

}  // namespace glproof::web
