#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/report/placed.hpp"
#include "shader/read/builder.hpp"

// One reader for each host. Each adds its buffers and passes to the builder, and throws InputError.
namespace glproof::shader {

/// With `main`, or Shadertoy's `mainImage`.
void read_plain(Builder& builder, Stage fragment);

bool follows_glslviewer(const Builder& builder, const Stage& fragment);
void read_glslviewer(Builder& builder, const Stage& fragment);

void read_shadertoy(Builder& builder, const report::Placed& shader);

/// The JSON that opens an ISF file, after as many line ends as stand before it.
std::optional<std::string> isf_header(std::string_view text);
void read_isf(Builder& builder, const report::Placed& header);

void read_pipeline_file(Builder& builder, const report::Placed& document);

/// The name of a language or a host that glproof does not read, if the code is plainly of one.
std::optional<std::string_view> foreign_kind(const Stage& code, std::string_view text);

/// A fragment shader's file, with Shadertoy's declarations around it if it has `mainImage`. `bare` is the file alone.
Stage runnable(Builder& builder, int file, Stage bare, const Defines& defines = {});

/// What Shadertoy declares, and the `main` that it adds.
Part shadertoy_declarations(const std::vector<Sampler>& channels);
Part shadertoy_main(bool is_opaque);

}  // namespace glproof::shader
