// Hosts give their shaders the highest precision that there is.
#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
precision highp int;
precision highp sampler2D;
#else
precision mediump float;
#endif
#if __VERSION__ >= 300
precision highp sampler3D;
#endif
#endif
