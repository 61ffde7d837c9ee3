// Each pixel's own place, in eighths of 255.
void main() { fragment = vec4(floor(gl_FragCoord.xy) * 8.0 / 255.0, 0.0, 1.0); }
