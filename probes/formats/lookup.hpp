#pragma once

#include "core/spec/format.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {

/// The sampler states in which the checks read a format.
enum class Lookup {
  plain,
  npot,    ///< With GL_REPEAT and mipmaps, and sides that are not powers of two.
  linear,  ///< Not for integers.
  mipmap   ///< Only for colours that are not integers.
};

void set_sampler(const gl::Texture& texture, Lookup lookup);

/// On llvmpipe, a texture of the format in each other state. All of a format's checks then use one compiled shader,
/// which takes half as long as one for each. Other drivers get none.
gl::Company company_for(const gl::Driver& driver, const spec::Format& format, Lookup lookup);

}  // namespace glproof::probes
