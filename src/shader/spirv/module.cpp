#include "shader/spirv/module.hpp"

#include <fmt/format.h>

namespace glproof::shader::spirv {
namespace {

std::string text_in(std::span<const std::uint32_t> words) {
  std::string text;
  for (std::size_t i = 0; i < 4 * words.size(); ++i) {
    const auto letter = static_cast<char>(words[i / 4] >> (8 * (i % 4)));
    if (letter == 0) break;
    text += letter;
  }
  return text;
}

}  // namespace

void require(bool is_sound) {
  if (!is_sound) throw std::out_of_range("SPIR-V");
}

std::uint32_t Words::operator[](std::size_t index) const {
  require(index < size());
  return operands[index];
}

std::span<const std::uint32_t> Words::from(std::size_t index) const {
  require(index <= size());
  return operands.subspan(index);
}

Module::Module(std::span<const std::uint32_t> words) {
  constexpr std::size_t header = 5;
  require(words.size() > header && words[0] == spv::MagicNumber);
  for (words = words.subspan(header); !words.empty();) {
    const std::size_t count = words[0] >> spv::WordCountShift;
    require(count >= 1 && count <= words.size());
    read({static_cast<spv::Op>(words[0] & spv::OpCodeMask), words.subspan(1, count - 1)});
    words = words.subspan(count);
  }
}

void Module::read(const Words& words) {
  using spv::Op;
  const Op op = words.op;
  if (op == Op::OpFunction) {
    open_ = &(functions[words[1]] = {words[0]});
  } else if (op == Op::OpFunctionEnd) {
    open_ = nullptr;
  } else if (open_ != nullptr) {
    if (op == Op::OpFunctionParameter) open_->parameters.push_back(words[1]);
    if (op == Op::OpLabel) open_->blocks.push_back({words[0]});
    if (op != Op::OpLabel && !open_->blocks.empty()) open_->blocks.back().body.push_back(words);
  } else if (op == Op::OpEntryPoint) {
    is_fragment = static_cast<spv::ExecutionModel>(words[0]) == spv::ExecutionModel::Fragment;
    main = words[1];
  } else if (op == Op::OpName) {
    notes_[{words[0], -1}].name = text_in(words.from(1));
  } else if (op == Op::OpMemberName) {
    notes_[{words[0], words[1]}].name = text_in(words.from(2));
  } else if (op == Op::OpDecorate) {
    decorate(notes_[{words[0], -1}], words, 1);
  } else if (op == Op::OpMemberDecorate) {
    decorate(notes_[{words[0], words[1]}], words, 2);
  } else if (op >= Op::OpTypeVoid && op <= Op::OpTypePointer) {
    try {
      add_type(words);
    } catch (const Beyond& what) {
      lacking_[words[0]] = what.what();  // It matters only if it is used.
    }
  } else if ((op >= Op::OpConstantTrue && op <= Op::OpSpecConstantOp) || op == Op::OpVariable || op == Op::OpUndef) {
    if (op == Op::OpConstant) numbers_[words[1]] = words[2];
    globals.push_back(words);
  }
}

void Module::decorate(Notes& notes, const Words& words, std::size_t at) {
  const auto decoration = static_cast<spv::Decoration>(words[at]);
  notes.is_relaxed |= decoration == spv::Decoration::RelaxedPrecision;
  notes.is_flat |= decoration == spv::Decoration::Flat;
  notes.is_block |= decoration == spv::Decoration::Block;
  notes.is_perspective &= decoration != spv::Decoration::NoPerspective;
  if (decoration == spv::Decoration::Location) notes.location = static_cast<int>(words[at + 1] & 0xFFFF);
}

void Module::add_type(const Words& words) {
  using spv::Op;
  require(!types_.contains(words[0]));
  const auto checked = [](std::int64_t size) {
    if (size > max_scalars) throw Beyond(fmt::format("a variable of more than {} numbers", max_scalars));
    return static_cast<int>(size);
  };
  Type made;
  switch (words.op) {
    case Op::OpTypeVoid:
      made.size = 0;
      break;
    case Op::OpTypeBool:
      made.scalar = Scalar::boolean;
      break;
    case Op::OpTypeInt:
    case Op::OpTypeFloat:
      if (words[1] != 32) throw Beyond(fmt::format("numbers of {} bits", words[1]));
      if (words.op == Op::OpTypeInt) made.scalar = words[2] != 0 ? Scalar::signed_whole : Scalar::unsigned_whole;
      break;
    case Op::OpTypeVector:
    case Op::OpTypeMatrix:
    case Op::OpTypeArray: {
      const bool is_array = words.op == Op::OpTypeArray;
      const int length = checked(is_array ? numbers_.at(words[2]) : words[2]);
      const Type& part = type(words[1]);
      require(length > 0 && part.size > 0 && (is_array || (length <= 4 && part.size <= 4)));
      made = {part.scalar, checked(std::int64_t{part.size} * length), length, words[1], {}, is_array};
      break;
    }
    case Op::OpTypeStruct:
      made = {.size = 0,
              .length = static_cast<int>(words.size()) - 1,
              .members = {words.from(1).begin(), words.from(1).end()}};
      for (const Id member : made.members) {
        require(type(member).size > 0);
        made.size = checked(made.size + type(member).size);
      }
      break;
    case Op::OpTypeImage: {
      const auto shape = static_cast<spv::Dim>(words[2]);
      const bool is_plain = words[3] != 1 && words[4] == 0 && words[5] == 0 && words[6] == 1;
      if (!is_plain || shape < spv::Dim::Dim2D || shape > spv::Dim::Cube)
        throw Beyond("an image, or a sampler that is not 2D, 3D or a cube");
      made = {.scalar = Scalar::sampler,
              .coordinates = shape == spv::Dim::Dim2D ? 2 : 3,
              .is_cube = shape == spv::Dim::Cube};
      break;
    }
    case Op::OpTypeSampledImage:
      made = type(words[1]);
      break;
    case Op::OpTypePointer:
      made.part = words[2];
      break;
    default:
      throw Beyond("a storage buffer");
  }
  types_[words[0]] = std::move(made);
}

const Type& Module::type(Id id) const {
  if (const auto found = lacking_.find(id); found != lacking_.end()) throw Beyond(found->second);
  return types_.at(id);
}

const Notes& Module::notes(Id id, int member) const {
  static const Notes none;
  const auto found = notes_.find({id, member});
  return found == notes_.end() ? none : found->second;
}

std::pair<Id, int> Module::part_of(Id whole, std::uint32_t index) const {
  const Type& outer = type(whole);
  require(index < static_cast<std::uint32_t>(outer.length));
  if (outer.members.empty()) return {outer.part, static_cast<int>(index) * type(outer.part).size};
  int before = 0;
  for (std::uint32_t i = 0; i < index; ++i) before += type(outer.members[i]).size;
  return {outer.members[index], before};
}

}  // namespace glproof::shader::spirv
