#include "shader/spirv/flow.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace glproof::shader::spirv {
namespace {

constexpr int max_call_depth = 100;
constexpr Id way_out = 0;  ///< No block has this label.

class Call {
 public:
  Call(Lowering& lowering, Id function)
      : in_(lowering),
        emit_(lowering.emit),
        memory_(lowering.memory),
        function_(lowering.module.functions.at(function)) {
    const std::string& name = lowering.module.notes(function).name;
    result_ = declare(function_.returned, {name.substr(0, name.find('('))});
    result_.variable->when_unset = Cause::missing_return;
    for (const Block& block : function_.blocks) blocks_[block.label] = &block;
  }

  Registers lower() {
    for (const Block& block : function_.blocks) {
      while (!loops_.empty() && loops_.back().merge == block.label) loops_.pop_back();
      if (&block != &function_.blocks.front() && !enter(block.label)) continue;
      current_ = block.label;
      for (const Words& words : block.body) lower(words);
    }
    if (!enter(way_out)) emit_.add({.op = Op::enter, .first = emit_.new_label()});  // Every lane is discarded.
    Registers result = memory_.load(result_);
    for (const Pointer& local : locals_) memory_.forget(*local.variable);
    return result;
  }

 private:
  /// The start of a block.
  struct Target {
    std::uint32_t label;
    std::optional<Knowledge> known;  ///< On all ways there so far.
    int ways = 0;
    bool is_passed = false;
  };

  struct Loop {
    Id header, merge;
    int site;
  };

  Pointer declare(Id type, const Notes& notes) {
    return locals_.emplace_back(memory_.declare(type, Variable::Kind::writable, notes));
  }

  /// False if nothing leads there.
  bool enter(Id label) {
    const auto found = targets_.find(label);
    if (found == targets_.end() || !found->second.known) return false;
    Target& target = found->second;
    memory_.known = *std::exchange(target.known, std::nullopt);
    target.is_passed = true;
    const auto is_loop = [](const Words& words) { return words.op == spv::Op::OpLoopMerge; };
    const bool is_header = label != way_out && std::ranges::any_of(blocks_.at(label)->body, is_loop);
    if (is_header) memory_.known.values.clear();  // The next round may find other values.
    std::vector<Instruction>& done = emit_.program.instructions;
    if (!is_header && target.ways == 1 && done.back().op == Op::jump && done.back().first == target.label) {
      done.pop_back();
    } else {
      emit_.add({.op = Op::enter, .first = target.label});
    }
    return true;
  }

  /// Notes a way from here to a block, and returns its label.
  std::uint32_t way_to(Id block) {
    set_phis(block);
    const auto [entry, is_new] = targets_.try_emplace(block);
    Target& target = entry->second;
    if (is_new) target.label = emit_.new_label();
    if (target.is_passed) {
      require(!loops_.empty() && loops_.back().header == block);
      repeats_ = true;
      return target.label;
    }
    Knowledge known{{}, memory_.known.maybe_unset};
    // What a loop computed is gone for the lanes that left it early.
    if (loops_.empty() || (block != way_out && block != loops_.back().merge)) known.values = memory_.known.values;
    emit_.spend((known.values.size() + known.maybe_unset.size()) / 16);
    if (target.ways++ > 0) known.meet(*target.known);
    target.known = std::move(known);
    return target.label;
  }

  /// Each is a variable that the ways to its block set.
  void set_phis(Id block) {
    if (block == way_out) return;
    for (const Words& words : blocks_.at(block)->body) {
      for (std::size_t i = 2; words.op == spv::Op::OpPhi && i < words.size(); i += 2) {
        if (words[i + 1] != current_) continue;
        if (!phis_.contains(words[1])) phis_.emplace(words[1], declare(words[0], {}));
        memory_.store(phis_.at(words[1]), in_.values[words[i]].parts);
      }
    }
  }

  void end_block(const Instruction& instruction) {
    emit_.add(instruction);
    if (std::exchange(repeats_, false))
      emit_.add({.op = Op::repeat, .first = targets_.at(loops_.back().header).label, .site = loops_.back().site});
  }

  void jump(Id block) { end_block({.op = Op::jump, .first = way_to(block)}); }

  void choose(const Words& words) {
    for (std::size_t i = 2; i < words.size(); i += 2) {
      const Register matches = emit_(Op::same, in_.values[words[0]].parts[0], emit_.constant(words[i]));
      const std::uint32_t others = emit_.new_label();
      end_block({.op = Op::branch, .a = matches, .first = way_to(words[i + 1]), .second = others});
      emit_.add({.op = Op::enter, .first = others});
    }
    jump(words[1]);
  }

  void call(const Words& words) {
    const std::vector<Id>& parameters = in_.module.functions.at(words[2]).parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) in_.values.pass(words[3 + i], parameters[i]);
    const Place place = emit_.place;
    const bool is_users = is_in_users_code_;
    Registers result = lower_call(in_, words[2]);
    // What glproof's own main then does with the results is blamed on the last line of the user's.
    if (is_users) emit_.place = place;
    if (!result.empty()) in_.values.define(words[1], {words[0], std::move(result)});
  }

  void lower(const Words& words) {
    using S = spv::Op;
    emit_.spend(1);
    switch (words.op) {
      case S::OpLine: {
        const Place place = in_.code.place_of(static_cast<int>(words[1] & 0xFFFFFFF));
        is_in_users_code_ = place.file >= 0;
        if (is_in_users_code_) emit_.place = place;
        return;
      }
      case S::OpVariable: {
        const Pointer pointer = declare(in_.module.type(words[0]).part, in_.module.notes(words[1]));
        in_.values.pointers.insert_or_assign(words[1], pointer);
        if (words.size() > 3) memory_.store(pointer, in_.values[words[3]].parts);
        return;
      }
      case S::OpPhi:
        return in_.values.define(words[1], {words[0], memory_.load(phis_.at(words[1]))});
      case S::OpFunctionCall:
        return call(words);
      case S::OpLoopMerge:
        return loops_.push_back({current_, words[0], emit_.site(Cause::loop)});
      case S::OpBranch:
        return jump(words[0]);
      case S::OpBranchConditional:
        return end_block({.op = Op::branch,
                          .a = in_.values[words[0]].parts[0],
                          .first = way_to(words[1]),
                          .second = way_to(words[2])});
      case S::OpSwitch:
        return choose(words);
      case S::OpReturnValue:
        if (!in_.values.undefined.contains(words[0])) memory_.store(result_, in_.values[words[0]].parts);
        return jump(way_out);
      case S::OpReturn:
        return jump(way_out);
      case S::OpKill:
      case S::OpTerminateInvocation:
        return emit_.add({Op::discard});
      case S::OpSelectionMerge:
      case S::OpUnreachable:
      case S::OpNoLine:
        return;
      default:
        return in_.values.lower(words);
    }
  }

  Lowering& in_;
  Emitter& emit_;
  Memory& memory_;
  const Function& function_;
  std::map<Id, const Block*> blocks_;
  std::map<Id, Target> targets_;
  std::map<Id, Pointer> phis_;
  std::vector<Loop> loops_;
  std::vector<Pointer> locals_;
  Pointer result_;
  Id current_ = 0;
  bool repeats_ = false, is_in_users_code_ = false;
};

}  // namespace

Registers lower_call(Lowering& lowering, Id function) {
  if (++lowering.depth > max_call_depth) throw Beyond("calls that are more than 100 deep");
  Registers result = Call(lowering, function).lower();
  --lowering.depth;
  return result;
}

}  // namespace glproof::shader::spirv
