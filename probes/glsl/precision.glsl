// White if `small` survives being added to `large`, at PRECISION. `same` equals `large`, which the compiler cannot
// know. Compilers lower some expressions to 16 bits and not others, so there are several.
uniform PRECISION float large, small, same;
uniform PRECISION sampler2D white;

void main() {
  PRECISION vec4 one = TEXTURE(white, vec2(0.5));
#if EXPRESSION == 0
  PRECISION float sum = large + small;
#elif EXPRESSION == 1
  PRECISION float sum = one.r * large + one.g * small;
#else
  PRECISION float sum = dot(one.rg, vec2(large, small));
#endif
  PRECISION float kept = sum - same;
  fragment = vec4(kept == small);
}
