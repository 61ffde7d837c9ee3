// Velocities are in widths of the tank a second.
#ifdef GL_ES
precision highp float;
precision highp sampler2D;
#endif
varying vec2 here, left, right, below, above;
uniform sampler2D velocity;
uniform float seconds, time;

// Where what is here now was one step ago.
vec2 upstream() { return here - seconds * texture2D(velocity, here).xy; }

// How much of this place a nozzle covers.
float nozzle(vec2 centre) { return 1.0 - smoothstep(0.01, 0.05, distance(here, centre)); }
const vec2 west = vec2(0.15, 0.42), east = vec2(0.85, 0.55);
