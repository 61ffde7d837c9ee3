// GL functions that Emscripten lacks, or does not map to WebGL rightly. Emscripten copies them into its own script.
/* global mergeInto, LibraryManager, GLctx, HEAPU8, HEAP32, heapObjectForWebGLType, GL, glproofAttach */

mergeInto(LibraryManager.library, {
  glproof_get_buffer_sub_data: function (target, offset, size, data) {
    GLctx.getBufferSubData(target, offset, HEAPU8.subarray(data, data + size));
  },

  // WebGL gives the sample counts as an array, and has no query for their number.
  glproof_get_internalformativ: function (target, format, name, room, values) {
    const numSampleCounts = 0x9380;
    const counts = GLctx.getInternalformatParameter(target, format, GLctx.SAMPLES);
    if (counts) HEAP32.set(name === numSampleCounts ? [counts.length] : counts.subarray(0, room), values >> 2);
  },

  glproof_clip_control: function (origin, depth) {
    GLctx.getExtension("EXT_clip_control").clipControlEXT(origin, depth);
  },
  glproof_enable_i: function (capability, buffer) {
    GLctx.getExtension("OES_draw_buffers_indexed").enableiOES(capability, buffer);
  },
  glproof_blend_func_i: function (buffer, source, destination) {
    GLctx.getExtension("OES_draw_buffers_indexed").blendFunciOES(buffer, source, destination);
  },
  glproof_blend_equation_i: function (buffer, mode) {
    GLctx.getExtension("OES_draw_buffers_indexed").blendEquationiOES(buffer, mode);
  },
  glproof_color_mask_i: function (buffer, red, green, blue, alpha) {
    GLctx.getExtension("OES_draw_buffers_indexed").colorMaskiOES(buffer, red, green, blue, alpha);
  },

  // WebGL 1 has its own name for a packed depth and stencil renderbuffer.
  glproof_renderbuffer_storage__deps: ["$GL"],
  glproof_renderbuffer_storage: function (target, format, width, height) {
    const depth24Stencil8 = 0x88f0;
    const isRenamed = GL.currentContext.version < 2 && format === depth24Stencil8;
    GLctx.renderbufferStorage(target, isRenamed ? GLctx.DEPTH_STENCIL : format, width, height);
  },

  // ES attaches a packed image to the depth point and to the stencil point. WebGL 1 has a third point for that.
  $glproofAttach__deps: ["$GL"],
  $glproofAttach: function (target, point, image, attach) {
    const points = [GLctx.DEPTH_ATTACHMENT, GLctx.STENCIL_ATTACHMENT];
    if (GL.currentContext.version >= 2 || !points.includes(point)) return attach(point);
    const other = points[1 - points.indexOf(point)];
    const ask = (name) => GLctx.getFramebufferAttachmentParameter(target, other, name);
    const isPacked = ask(GLctx.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) !== GLctx.NONE &&
                     ask(GLctx.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) === image;
    GLctx.framebufferRenderbuffer(target, isPacked ? other : GLctx.DEPTH_STENCIL_ATTACHMENT, GLctx.RENDERBUFFER, null);
    attach(isPacked ? GLctx.DEPTH_STENCIL_ATTACHMENT : point);
  },

  glproof_framebuffer_renderbuffer__deps: ["$glproofAttach"],
  glproof_framebuffer_renderbuffer: function (target, point, kind, name) {
    const image = GL.renderbuffers[name];
    glproofAttach(target, point, image, (where) => GLctx.framebufferRenderbuffer(target, where, kind, image));
  },

  glproof_framebuffer_texture_2d__deps: ["$glproofAttach"],
  glproof_framebuffer_texture_2d: function (target, point, kind, name, level) {
    const image = GL.textures[name];
    glproofAttach(target, point, image, (where) => GLctx.framebufferTexture2D(target, where, kind, image, level));
  },

  // On WebGL 1, Emscripten would size the destination by the unpack alignment.
  glproof_read_pixels__deps: ["$heapObjectForWebGLType", "$GL"],
  glproof_read_pixels: function (x, y, width, height, format, type, pixels) {
    const heap = heapObjectForWebGLType(type);
    const start = pixels / heap.BYTES_PER_ELEMENT;
    if (GL.currentContext.version < 2) GLctx.readPixels(x, y, width, height, format, type, heap.subarray(start));
    else if (GLctx.currentPixelPackBufferBinding) GLctx.readPixels(x, y, width, height, format, type, pixels);
    else GLctx.readPixels(x, y, width, height, format, type, heap, start);
  },
});
