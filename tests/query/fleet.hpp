#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::query {

/// A store of five reports, one for each way that an answer can come about.
class Fleet : public testing::Test {
 protected:
  Fleet() {
    using report::Status;
    const std::vector<std::string> floats{"GL_EXT_color_buffer_float", "GL_KHR_debug"};
    add("glproof",
        {.renderer = "Mali-G78",
         .extensions = floats,
         .checks = {{"format/rgba16f/render", {{Status::pass}}}, {"format/rgba8/render", {{Status::pass}}}}});
    add("glproof",
        {.renderer = "Mali-T880",
         .extensions = floats,
         .checks = {{"format/rgba16f/render", {{Status::broken}}}, {"format/rgba8/render", {{Status::pass}}}}});
    add("gpuinfo", {.renderer = "Adreno (TM) 640", .extensions = floats});
    add("gpuinfo", {.renderer = "=Adreno \"305\"\x1b[2J", .extensions = {{"GL_OES_depth24"}}}, 2048);
    add("glxinfo", {.renderer = "llvmpipe", .software = true});
  }

  void add(const std::string& source, report::Context context, double texture_size = 8192) {
    context.api = Api::gles;
    context.version = "OpenGL ES 3.0";
    if (context.extensions) context.limits["GL_MAX_TEXTURE_SIZE"] = texture_size;
    test::put_in_store({.source = source, .contexts = {context}}, store);
  }

  test::Folder folder;
  std::string store = folder / "store";
};

}  // namespace glproof::query
