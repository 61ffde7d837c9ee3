// What Shadertoy declares before a shader. Every channel is the previous frame.
#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
precision highp int;
precision highp sampler2D;
#else
precision mediump float;
#endif
#endif
#if __VERSION__ < 130
#define texture texture2D
#define glproof_color gl_FragColor
#else
out vec4 glproof_color;
#endif
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iChannelTime[4], iSampleRate;
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
