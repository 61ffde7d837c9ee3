#pragma once

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

// Textures of any row of the format table. Each function leaves its texture bound, and throws
// Wrong on a GL error.
namespace glproof::gl {

/// A texture with no image, nearest filtering and clamped edges.
Texture empty_texture(GLenum target = GL_TEXTURE_2D);

/// As `empty_texture`, with undefined texels.
Texture make_texture(const Driver& driver, const spec::Format& format, Size size);

/// As `empty_texture`, holding stored values.
Texture make_texture(const Driver& driver, const spec::Format& format, const reference::Image& image);

/// Defines one level of a 2D texture, or of one face of a cube map.
void upload_level(const Driver& driver, const Texture& texture, const spec::Format& format,
                  const reference::Image& image, int level, int face = 0);

/// The same, with undefined texels.
void allocate_level(const Driver& driver, const Texture& texture, const spec::Format& format, Size size, int level,
                    int face = 0);

/// Makes the levels above the base level from it. Needs FBOs, with which the function came.
void generate_mipmaps(const Texture& texture);

/// Replaces part of level 0.
void upload_part(const Driver& driver, const Texture& texture, const spec::Format& format,
                 const reference::Image& image, int x = 0, int y = 0);

void set_filters(const Texture& texture, GLenum minify, GLenum magnify);
void set_wrap(const Texture& texture, GLenum mode);

/// The bits that level 0 owes: the nominal ones of a required format, else those that the driver reports, if fewer.
spec::Bits owed_bits(const Driver& driver, const Texture& texture, const spec::Format& format);

}  // namespace glproof::gl
