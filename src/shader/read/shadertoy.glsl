// What Shadertoy declares before a shader, apart from its channels.
#ifndef HW_PERFORMANCE
#define HW_PERFORMANCE 1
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
