#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/report/fields.hpp"
#include "core/report/json.hpp"

namespace glproof::report {
namespace {

using nlohmann::json;

/// A place in the document. It spells out its path only for a fault, so reading a sound file builds no strings.
class Decoder {
 public:
  Decoder(const json& source, Unread& unread) : source_(source), unread_(unread) {}

  template <class Value>
  void read(Value& value) const {
    if constexpr (std::is_enum_v<Value>) {
      if (!expect(source_.is_string(), "a string")) return;
      const auto& name = source_.get_ref<const std::string&>();
      const auto known = from_name<Value>(name);
      if (known) {
        value = *known;
      } else {
        record(unread_.unknown, fmt::format("\"{:.80}\" is not one of {}", name, fmt::join(names_of(value), ", ")));
        (parent_ != nullptr && parent_->source_.is_object() ? parent_ : this)->is_unknown_ = true;
      }
    } else if (expect(source_.is_object(), "an object")) {
      fields(*this, value);
    }
  }

  void read(bool& value) const { read_plain(source_.is_boolean(), "true or false", value); }
  void read(double& value) const { read_plain(source_.is_number(), "a number", value); }
  void read(std::string& value) const { read_plain(source_.is_string(), "a string", value); }
  void read(std::int64_t& value) const { read_plain(source_.is_number_integer(), "a whole number", value); }

  template <class Value>
  void read(std::optional<Value>& value) const {
    read(value.emplace());
  }

  template <class Value>
  void read(std::vector<Value>& values) const {
    if (!expect(source_.is_array(), "an array")) return;
    for (std::size_t i = 0; i < source_.size() && unread_.faults.size() < max_faults; ++i) {
      if (!read_item(fmt::format_int(i).c_str(), source_[i], values.emplace_back())) values.pop_back();
    }
  }

  template <class Value>
  void read(ByName<Value>& values) const {
    if (!expect(source_.is_object(), "an object")) return;
    for (const auto& [name, item] : source_.get_ref<const json::object_t&>()) {
      const auto entry = values.try_emplace(values.end(), name);
      if (!read_item(name, item, entry->second)) values.erase(entry);
    }
  }

  void operator()(std::string_view name, auto& value) const {
    if (const auto found = source_.find(name); found != source_.end()) Decoder(*this, name, *found).read(value);
  }

  void always(std::string_view name, auto& value) const { (*this)(name, value); }

  void required(std::string_view name, auto& value) const {
    if (!source_.contains(name)) fail(fmt::format("\"{}\" is missing", name));
    (*this)(name, value);
  }

 private:
  Decoder(const Decoder& parent, std::string_view key, const json& source)
      : source_(source), unread_(parent.unread_), parent_(&parent), key_(key) {}

  /// False if the item is of a kind that this release does not know.
  bool read_item(std::string_view key, const json& item, auto& value) const {
    const Decoder decoder(*this, key, item);
    decoder.read(value);
    return !decoder.is_unknown_;
  }

  [[nodiscard]] std::string path() const {
    return fmt::format("{}{:.200}", parent_->parent_ == nullptr ? "" : parent_->path() + '.', key_);
  }

  void record(std::vector<std::string>& list, const std::string& cause) const {
    if (list.size() < max_faults) list.push_back(parent_ == nullptr ? cause : fmt::format("at {}: {}", path(), cause));
  }

  void fail(const std::string& cause) const { record(unread_.faults, cause); }

  [[nodiscard]] bool expect(bool holds, std::string_view wanted) const {
    if (!holds) fail(fmt::format("expected {}, found {}", wanted, source_.type_name()));
    return holds;
  }

  void read_plain(bool fits, std::string_view wanted, auto& value) const {
    if (expect(fits, wanted)) source_.get_to(value);
  }

  const json& source_;
  Unread& unread_;
  const Decoder* parent_ = nullptr;
  std::string_view key_;
  mutable bool is_unknown_ = false;
};

void check_schema_version(const json& source) {
  if (!source.is_object() || !source.contains("schema_version")) {
    throw InputError("not a glproof report: it has no \"schema_version\"");
  }
  const json& version = source["schema_version"];
  if (version.is_number_integer() && version > schema_version) {
    throw InputError(fmt::format("schema_version {} is newer than this glproof, which reads up to {}; upgrade glproof",
                                 version.dump(), schema_version));
  }
  if (version != schema_version) throw InputError("at schema_version: expected a whole number from 1");
}

/// Copying and printing a value recurse, and parsing a deep one takes memory, so the text is looked at first.
void check_depth(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      while (++i < text.size() && text[i] != '"') i += text[i] == '\\' ? 1 : 0;
    } else if (text[i] == ']' || text[i] == '}') {
      --depth;
    } else if ((text[i] == '[' || text[i] == '{') && ++depth > max_json_depth) {
      throw InputError(fmt::format("nested more than {} deep", max_json_depth));
    }
  }
}

}  // namespace

std::string bare_json(std::string text) {
  const std::size_t start = text.find('{');
  if (start == std::string::npos) return text;
  std::replace_if(
      text.begin(), text.begin() + start, [](char letter) { return letter != '\n'; }, ' ');
  text.resize(std::min(text.size(), text.find("\n```", start)));
  return text;
}

json parse_json(std::string_view text) try {
  check_depth(text);
  return json::parse(text);
} catch (const json::exception& error) {
  const std::string_view message = error.what();
  throw InputError(fmt::format("not valid JSON: {:.300}", message.substr(message.find(' ') + 1)));
}

Report decode_report(const json& source, Unread& unread) {
  check_schema_version(source);
  Report report;
  Decoder(source, unread).read(report);
  return report;
}

template <class Value>
Value decode(const json& source) {
  Unread unread;
  Value value;
  if constexpr (std::is_same_v<Value, Report>) {
    value = decode_report(source, unread);
  } else {
    Decoder(source, unread).read(value);
  }
  if (!unread.faults.empty()) throw InputError(unread.faults.front());
  if (!unread.unknown.empty()) throw InputError(unread.unknown.front());
  return value;
}

template Report decode(const json&);
template Context decode(const json&);
template Check decode(const json&);
template Benchmark decode(const json&);

}  // namespace glproof::report
