#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <spirv/unified1/spirv.hpp11>
#include <stdexcept>
#include <string>
#include <vector>

#include "shader/machine/program.hpp"

// A SPIR-V binary, taken apart. Whatever is missing or out of place in it throws std::out_of_range.
namespace glproof::shader::spirv {

using Id = std::uint32_t;

/// Of one variable or value.
inline constexpr int max_scalars = 1 << 16;

/// The module is sound, but the executor cannot run it. The message names what it uses.
struct Beyond : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void require(bool is_sound);

/// One instruction.
struct Words {
  spv::Op op;
  std::span<const std::uint32_t> operands;

  std::uint32_t operator[](std::size_t index) const;
  [[nodiscard]] std::size_t size() const { return operands.size(); }
  [[nodiscard]] std::span<const std::uint32_t> from(std::size_t index) const;
};

/// A vector, a matrix and an array are alike: a number of parts of one type.
struct Type {
  Scalar scalar = Scalar::real;  ///< Of its parts too, unless it is a struct.
  int size = 1;                  ///< In scalars.
  int length = 0;                ///< Its parts or members.
  Id part = 0;                   ///< Or what it points to.
  std::vector<Id> members;
  bool is_array = false;
  int coordinates = 0;  ///< Of a sampler: 2 or 3.
  bool is_cube = false;
};

/// What a name or a decoration says about an id, or about a member of a struct.
struct Notes {
  std::string name;
  std::optional<int> location;
  bool is_relaxed = false, is_flat = false, is_perspective = true, is_block = false;
};

struct Block {
  Id label;
  std::vector<Words> body;
};

struct Function {
  Id returned;
  std::vector<Id> parameters;
  std::vector<Block> blocks;  ///< A loop's blocks stand together, and before those that follow it.
};

class Module {
 public:
  /// The words must outlive it.
  explicit Module(std::span<const std::uint32_t> words);

  /// Throws Beyond for one that the executor lacks.
  [[nodiscard]] const Type& type(Id id) const;
  [[nodiscard]] const Notes& notes(Id id, int member = -1) const;

  /// The type of a part or a member, and the scalars before it.
  [[nodiscard]] std::pair<Id, int> part_of(Id whole, std::uint32_t index) const;

  std::vector<Words> globals;  ///< Constants and variables.
  std::map<Id, Function> functions;
  Id main = 0;
  bool is_fragment = false;

 private:
  void read(const Words& words);
  void decorate(Notes& notes, const Words& words, std::size_t at);
  void add_type(const Words& words);

  std::map<Id, Type> types_;
  std::map<Id, std::string> lacking_;
  std::map<Id, std::uint32_t> numbers_;
  std::map<std::pair<Id, int>, Notes> notes_;
  Function* open_ = nullptr;
};

}  // namespace glproof::shader::spirv
