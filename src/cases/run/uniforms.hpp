#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "cases/format/command.hpp"
#include "engine/gl/handles.hpp"
#include "engine/gl/program.hpp"

namespace glproof::cases {

/// Sets the uniforms of the program in use. Each uniform block gets a buffer of zeros, at the binding of its index.
class Uniforms {
 public:
  Uniforms(const gl::Driver& driver, const gl::Program& program);

  /// False if the program has no such active uniform. That is no fault, since a compiler may find it unused.
  bool set(const Command& command);

  /// Which block of an array of them the next members belong to.
  void choose_block(int index) { block_in_array_ = index; }

 private:
  GLint location_of(const std::string& name);
  [[nodiscard]] bool set_in_block(const Command& command) const;

  GLuint program_;
  std::map<std::string, GLint> locations_;
  std::vector<gl::Buffer> blocks_;
  int block_in_array_ = 0;
};

/// Appends a number as GL stores that scalar.
void append_scalar(std::vector<std::byte>& bytes, double number, Scalar scalar);

}  // namespace glproof::cases
