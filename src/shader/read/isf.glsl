// What an ISF host declares before either stage. The reader puts each image's size after its name in the IMG_ macros.
#if __VERSION__ >= 130
#define texture2D texture
#ifdef glproof_vertex_stage
#define attribute in
#define varying out
#else
#define varying in
#define gl_FragColor glproof_color
out vec4 glproof_color;
#endif
#endif
uniform int PASSINDEX, FRAMEINDEX;
uniform float TIME, TIMEDELTA;
uniform vec2 RENDERSIZE;
uniform vec4 DATE;
varying vec2 isf_FragNormCoord;
#define vv_FragNormCoord isf_FragNormCoord

// Functions, so that the macros still work where a shader has a variable named texture.
vec4 glproof_sample(sampler2D image, vec2 place) { return texture2D(image, place); }
#define IMG_SIZE(image, size) size
#define IMG_PIXEL(image, size, pixel) glproof_sample(image, (pixel) / size)
#define IMG_NORM_PIXEL(image, size, place) glproof_sample(image, place)
#define IMG_THIS_PIXEL(image, size) glproof_sample(image, isf_FragNormCoord)
#define IMG_THIS_NORM_PIXEL(image, size) glproof_sample(image, isf_FragNormCoord)

#ifdef glproof_vertex_stage
attribute vec4 glproof_position;
#define vv_vertShaderInit isf_vertShaderInit
void isf_vertShaderInit() {
  gl_Position = glproof_position;
  isf_FragNormCoord = glproof_position.xy * 0.5 + 0.5;
}
#endif
