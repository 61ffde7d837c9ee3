#include "shader/model/pack.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/base/error.hpp"
#include "shader/model/answer.hpp"

namespace glproof::shader {
namespace {

/// Each type's members, listed once for both directions.
template <class Value>
void members(auto& io, Value& value) {
  using Type = std::remove_const_t<Value>;
  const auto all = [&](auto&... each) { (io.pass(each), ...); };
  if constexpr (std::is_same_v<Type, spec::GlslVersion>) {
    all(value.number, value.is_es);
  } else if constexpr (std::is_same_v<Type, Code>) {
    all(value.text, value.places, value.version, value.profile);
  } else if constexpr (std::is_same_v<Type, Pixels>) {
    all(value.size, value.channel, value.data);
  } else if constexpr (std::is_same_v<Type, Image>) {
    all(value.name, value.shape, value.format, value.pixels, value.stand_in, value.side, value.variant,
        value.is_upside_down);
  } else if constexpr (std::is_same_v<Type, Buffer>) {
    all(value.name, value.width, value.height, value.numbers, value.format, value.widest, value.is_screen, value.start);
  } else if constexpr (std::is_same_v<Type, Input>) {
    all(value.sampler, value.source, value.filter, value.wrap, value.is_previous_frame);
  } else if constexpr (std::is_same_v<Type, Output>) {
    all(value.variable, value.buffer);
  } else if constexpr (std::is_same_v<Type, Attribute>) {
    all(value.name, value.meaning);
  } else if constexpr (std::is_same_v<Type, Uniform>) {
    all(value.meaning, value.numbers, value.of);
  } else if constexpr (std::is_same_v<Type, Pass>) {
    all(value.name, value.vertex, value.fragment, value.attributes, value.inputs, value.outputs, value.uniforms,
        value.repeat, value.may_discard);
  } else if constexpr (std::is_same_v<Type, SourceFile>) {
    all(value.name);
  } else if constexpr (std::is_same_v<Type, Bounds>) {
    all(value.buffer, value.looked_at, value.allowance, value.places, value.low, value.high);
  } else if constexpr (std::is_same_v<Type, Answer>) {
    all(value.buffers, value.meets_undefined);
  } else {
    all(value.passes, value.buffers, value.images, value.shown, value.shows_alpha, value.size, value.expected,
        value.usual_version, value.files, value.notes);
  }
}

/// Those that have no padding, and the same bytes natively and in WebAssembly.
template <class Value>
concept PlainBytes = std::is_arithmetic_v<Value> || std::has_unique_object_representations_v<Value>;

template <class Value>
concept Sequence = requires(Value sequence) {
  sequence.resize(0);
};

struct Packer {
  std::string bytes{pack_mark};

  template <class Value>
  void pass(const Value& value) {
    if constexpr (PlainBytes<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Sequence<Value>) {
      pass(static_cast<std::uint32_t>(value.size()));
      if constexpr (PlainBytes<typename Value::value_type>) {
        bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
      } else {
        for (const auto& item : value) pass(item);
      }
    } else {
      members(*this, value);
    }
  }

  template <class Value>
  void pass(const std::optional<Value>& value) {
    pass(value.has_value());
    if (value) pass(*value);
  }

  void pass(const decltype(Pass::uniforms)& uniforms) {
    pass(static_cast<std::uint32_t>(uniforms.size()));
    for (const auto& [name, uniform] : uniforms) {
      pass(name);
      pass(uniform);
    }
  }
};

struct Unpacker {
  std::string_view rest;

  void require(std::size_t size) const {
    if (size > rest.size()) throw InputError("the packed pipeline is cut short");
  }

  void take(void* into, std::size_t size) {
    require(size);
    if (size > 0) std::memcpy(into, rest.data(), size);
    rest.remove_prefix(size);
  }

  template <class Value>
  Value next() {
    Value value{};
    pass(value);
    return value;
  }

  template <class Value>
  void pass(Value& value) {
    if constexpr (PlainBytes<Value>) {
      take(&value, sizeof value);
    } else if constexpr (Sequence<Value>) {
      const auto count = next<std::uint32_t>();
      require(count);
      value.resize(count);
      if constexpr (PlainBytes<typename Value::value_type>) {
        take(value.data(), value.size() * sizeof value[0]);
      } else {
        for (auto& item : value) pass(item);
      }
    } else {
      members(*this, value);
    }
  }

  template <class Value>
  void pass(std::optional<Value>& value) {
    if (next<bool>()) value = next<Value>();
  }

  void pass(decltype(Pass::uniforms)& uniforms) {
    for (auto left = next<std::uint32_t>(); left > 0; --left) pass(uniforms[next<std::string>()]);
  }
};

}  // namespace

std::string pack(const Pipeline& pipeline) {
  Packer packer;
  packer.pass(pipeline);
  return std::move(packer.bytes);
}

Pipeline unpack(std::string_view bytes) {
  if (!bytes.starts_with(pack_mark)) throw InputError("not a pipeline that this release packed");
  auto pipeline = Unpacker{bytes.substr(pack_mark.size())}.next<Pipeline>();
  for (SourceFile& file : pipeline.files) file.path = file.name;
  return pipeline;
}

std::string pack_answer(const Answer& answer) {
  Packer packer{""};
  packer.pass(answer);
  return std::move(packer.bytes);
}

Answer unpack_answer(std::string_view bytes) { return Unpacker{bytes}.next<Answer>(); }

}  // namespace glproof::shader
