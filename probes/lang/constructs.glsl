// The constructs of the language, for the checks lang/NAME/STAGE. An entry starts with a line that has its NAME, its
// GLSL ES version, the right answer, and words that follow "by way of". It defines the function NAME, with underscores,
// which is called with x = 2.0 and n = 3: once as uniforms, and once as constants. The answer must depend on both, and
// be exact in mediump. All entries share one shader, so their global names must differ. Those for version 100 keep to
// its Appendix A, as WebGL 1 does.

//# if-else 100 21 | nested if and else
float if_else(float x, int n) {
  float r = 0.0;
  if (x > 1.0) {
    if (n > 3) r = 100.0; else r = 1.0;
  } else {
    r = 200.0;
  }
  if (n == 1) r += 5.0; else if (n == 2) r += 10.0; else if (n == 3) r += 20.0; else r += 40.0;
  return r;
}
//# ternary 100 5 | the operator ?: with side effects
float ternary(float x, int n) {
  float a = 1.0, b = 1.0;
  float picked = n > 3 ? (a += 10.0) : x < 3.0 ? (b += 1.0) : 50.0;
  return picked + a + b;
}
//# logical-side-effects 100 6 | side effects in the operands of logical operators
float logical_side_effects(float x, int n) {
  float r = 0.0;
  bool a = n < 3 && (r += 1.0) > 0.0;
  bool b = n == 3 && (r += 2.0) > 0.0;
  bool c = x < 1.0 || (r += 4.0) < 0.0;
  bool d = x > 1.0 || (r += 8.0) > 0.0;
  return !a && b && !c && d ? r : -1.0;
}
//# comma 100 10 | the comma operator
float comma(float x, int n) {
  float r = (x += 3.0, n -= 1, x * float(n));
  return r;
}
//# increments 100 38 | prefix and postfix increments
float increments(float x, int n) {
  float a = x++;
  float b = ++x;
  int c = n--;
  int d = --n;
  vec2 v = vec2(a, b);
  v++;
  v.y--;
  return v.x * v.y + float(c * 7 + d) + x;
}
//# compound-assignment 100 18 | compound assignments
float compound_assignment(float x, int n) {
  vec2 v = vec2(x, float(n));
  v += 2.0;
  v *= vec2(2.0, 4.0);
  v -= v.yx * 0.5;
  v *= mat2(0.0, 1.0, -1.0, 0.0);
  return v.x + v.y;
}
//# for-loop 100 29 | for loops that count up and down
float for_loop(float x, int n) {
  float r = 0.0;
  for (int i = 0; i < 4; i++) r += x * float(i);
  for (int i = 7; i >= 1; i -= 3) r += float(i - n);
  for (float f = 0.5; f < 3.0; f += 1.0) r += f * 2.0;
  return r + 5.0;
}
//# nested-loops 100 27 | loops within loops
float nested_loops(float x, int n) {
  float r = 0.0;
  for (int i = 0; i < 3; i++) {
    for (int k = 0; k < 4; k++) {
      if (k == n) break;
      r += x + float(i);
    }
  }
  return r;
}
//# loop-break 100 14 | a break that depends on data
float loop_break(float x, int n) {
  float r = 0.0;
  for (int i = 0; i < 100; i++) {
    if (i >= n) break;
    r = r * 2.0 + x;
  }
  return r;
}
//# loop-continue 100 14 | a continue that depends on data
float loop_continue(float x, int n) {
  float r = 0.0;
  for (int i = 0; i < 5; i++) {
    if (i == n) continue;
    r += x * float(i);
  }
  return r;
}
//# return-in-loop 100 6 | a return from within a loop
float return_in_loop(float x, int n) {
  for (int i = 0; i < 5; i++) {
    if (i == n) return x * float(i);
  }
  return -1.0;
}
//# early-return 100 3 | an early return before side effects
void leave_early(inout float r, bool leaves) {
  r += 1.0;
  if (leaves) return;
  r += 1.0;
}
float early_return(float x, int n) {
  float r = 0.0;
  leave_early(r, x > 1.0);
  leave_early(r, n > 3);
  return r;
}
//# parameters 100 26 | in, out and inout parameters
void pass_around(in float kept, out vec2 made, inout int changed) {
  kept *= 2.0;
  made = vec2(kept, float(changed));
  changed += 4;
}
float parameters(float x, int n) {
  vec3 v = vec3(5.0);
  pass_around(x, v.zx, n);
  return x + v.x * v.z + v.y + float(n);
}
//# aliased-parameters 100 18 | one variable passed as two parameters
float add_then_read(inout float target, in float before) {
  target += 4.0;
  return before;
}
float aliased_parameters(float x, int n) {
  float before = add_then_read(x, x);
  return x + before * 6.0 + float(n - 3);
}
//# overloads 100 20 | overloaded functions
float weigh(float a) { return a; }
float weigh(int a) { return float(a) * 2.0; }
float weigh(vec2 a) { return a.x * a.y; }
float weigh(bool a) { return a ? 8.0 : 0.0; }
float overloads(float x, int n) { return weigh(x) + weigh(n) + weigh(vec2(x)) + weigh(n > 0); }
//# nested-calls 100 27 | calls as the arguments of calls
float twice_plus(float a, float b) { return 2.0 * a + b; }
float nested_calls(float x, int n) { return twice_plus(twice_plus(x, twice_plus(1.0, x)), twice_plus(4.0, float(n))); }
//# argument-order 100 26 | arguments with side effects
float tens_and_ones(float tens, float ones) { return 10.0 * tens + ones; }
float doubled_now(inout float a) { a *= 2.0; return a * 0.5; }
float argument_order(float x, int n) { return tens_and_ones(doubled_now(x), doubled_now(x)) + float(n - 1); }
//# globals 100 8 | a global variable that functions change
float tally;
void add_to_tally(float a) { tally += a; }
float globals(float x, int n) {
  tally = 1.0;
  add_to_tally(x);
  add_to_tally(float(n));
  add_to_tally(x);
  return tally;
}
//# scopes 100 17 | names that hide others
float scopes(float x, int n) {
  float r = x;
  {
    float x = 10.0;
    r += x;
  }
  for (int i = 0; i < 1; i++) {
    float r = 100.0;
    x += r - 100.0;
  }
  return r + x + float(n);
}
//# constant-expressions 100 22 | constant expressions with built-in functions
const vec3 folded = max(vec3(1.0, 5.0, 2.0), 3.0).zyx;
const int folded_size = int(abs(-2.0)) + 1;
float constant_expressions(float x, int n) {
  float a[folded_size];
  a[folded_size - 1] = folded.y * x;
  return a[2] + folded.x * float(n) + folded.z;
}
//# macros 100 15 | macros and #if
#define SQUARED(a) ((a) * (a))
#define BOTH(a, b) (SQUARED(a) + SQUARED(b))
#if defined(SQUARED) && (7 / 2 == 3) && !defined(NEVER_DEFINED)
#define EXTRA 2.0
#else
#define EXTRA 50.0
#endif
float macros(float x, int n) { return BOTH(x, float(n)) + EXTRA; }
//# swizzle-read 100 29 | swizzles of swizzles
float swizzle_read(float x, int n) {
  vec4 v = vec4(x, float(n), 5.0, 7.0);
  return v.wzyx.yw.x * v.ggr.z + dot(v.qps, v.xxx) - v.bgra.stp.g * 3.0;
}
//# swizzle-write 100 45 | assignments to swizzles
float swizzle_write(float x, int n) {
  vec4 v = vec4(x, float(n), 5.0, 7.0);
  v.wx = v.xw;
  v.zyx = v.xyz;
  v.yw += v.wy;
  return dot(v, vec4(1.0, 2.0, 0.0, 1.0)) + v.z * 3.0 + 4.0;
}
//# vector-constructors 100 24 | vectors built from mixed parts
float vector_constructors(float x, int n) {
  vec4 a = vec4(vec2(x, n), ivec2(n, 1));
  vec3 b = vec3(n > 0, a.zw);
  ivec2 c = ivec2(vec4(x, 5.5, 0.0, 0.0));
  vec4 d = vec4(mat2(a));
  return dot(a.xyz, b) + float(c.x * c.y) + d.w * 2.0 - d.x;
}
//# matrix-constructors 100 27 | matrices built from mixed parts
float matrix_constructors(float x, int n) {
  mat3 a = mat3(x);
  mat3 b = mat3(vec4(1.0, x, n, 4.0), vec2(5.0, 6.0), 7.0, vec2(8.0, 9.0));
  return a[1][1] + a[0][1] + b[0][2] * b[1][0] + b[1][2] + b[2].x;
}
//# matrix-elements 100 17 | assignments to the columns and elements of a matrix
float matrix_elements(float x, int n) {
  mat3 m = mat3(1.0);
  m[1] = vec3(x, 4.0, 5.0);
  m[2][0] = float(n);
  m[0].yz = m[1].zx;
  return m[0][1] + m[0][2] * m[1][1] + m[2][0] + m[2][2];
}
//# structs 100 18 | copies of structs with members of several types
struct Mixed { bool on; vec3 color; int count; mat2 turn; };
float structs(float x, int n) {
  Mixed a = Mixed(x > 1.0, vec3(x, 4.0, 5.0), n, mat2(x));
  Mixed b = a;
  b.color.y = 9.0;
  a.count = 0;
  return b.on ? a.color.y + b.color.y + float(b.count + a.count) + b.turn[1][1] : -1.0;
}
//# nested-structs 100 13 | structs within structs, passed and returned
struct Inner { float a; ivec2 b; };
struct Outer { Inner first; Inner second; };
Outer swapped(Outer o) { return Outer(o.second, o.first); }
float nested_structs(float x, int n) {
  Outer o = swapped(Outer(Inner(x, ivec2(n, 1)), Inner(7.0, ivec2(5, 6))));
  return o.first.a + o.second.a * float(o.second.b.x);
}
//# struct-equality 100 5 | comparisons of structs
struct Pair { vec2 place; int id; };
float struct_equality(float x, int n) {
  Pair a = Pair(vec2(1.0, x), n);
  return float(a == Pair(vec2(1.0, 2.0), 3)) + 2.0 * float(a == Pair(vec2(1.0, 2.0), 4)) +
         4.0 * float(a != Pair(vec2(1.0, 3.0), 3));
}
//# arrays 100 20 | local arrays indexed by a loop's counter
float arrays(float x, int n) {
  float a[4];
  for (int i = 0; i < 4; i++) a[i] = x * float(i) + float(n);
  float r = 0.0;
  for (int i = 0; i < 3; i++) r += a[3 - i] - a[i] + a[i + 1];
  return r - 7.0;
}
//# array-parameters 100 11 | arrays as parameters
void fill_pair(out vec2 pair[2], float a, float b) { pair[0] = vec2(a, b); pair[1] = vec2(b + 1.0, a); }
float sum_of_pair(vec2 pair[2]) { return pair[0].x + pair[0].y + pair[1].x + pair[1].y; }
float array_parameters(float x, int n) {
  vec2 pair[2];
  fill_pair(pair, x, float(n));
  return sum_of_pair(pair);
}
//# arrays-of-structs 100 15 | arrays of structs that hold arrays
struct Track { int id; float keys[2]; };
float arrays_of_structs(float x, int n) {
  Track tracks[2];
  for (int i = 0; i < 2; i++) {
    tracks[i].id = n + i;
    for (int k = 0; k < 2; k++) tracks[i].keys[k] = x * float(i + k);
  }
  return tracks[1].keys[1] * float(tracks[0].id) + tracks[0].keys[1] + float(tracks[1].id - 3);
}
//# while-loop 300 16 | a while loop with a bound from data
float while_loop(float x, int n) {
  while (n-- > 0) x *= 2.0;
  return x;
}
//# do-loop 300 10 | do-while loops with continue
float do_loop(float x, int n) {
  do x += 1.0; while (n < 0);
  do {
    if (--n == 1) continue;
    x += 3.5;
  } while (n > 0);
  return x;
}
//# endless-loop 300 54 | a loop that only a break ends
float endless_loop(float x, int n) {
  for (int guard = 0;; ++guard) {
    x *= float(n);
    if (x > 20.0 || guard > 9) break;
  }
  return x;
}
//# switch-cases 300 14 | a switch that falls through
float switch_cases(float x, int n) {
  switch (n) {
    case 1: x += 100.0; break;
    case 3: x += 4.0;
    default: x += 8.0; break;
    case 4: x += 200.0; break;
  }
  return x;
}
//# switch-in-loop 300 22 | break and continue in a switch within a loop
float switch_in_loop(float x, int n) {
  float r = 0.0;
  for (int i = 0; i <= n; ++i) {
    switch (i) {
      case 0: continue;
      case 1: r += x; break;
      default: r += 4.0; break;
    }
    r += 4.0;
  }
  return r;
}
//# array-dynamic-index 300 21 | an array index from data
float array_dynamic_index(float x, int n) {
  float a[5] = float[](1.0, 2.0, 4.0, 8.0, 16.0);
  a[n] += x;
  a[n - 2] = 7.0;
  return a[3] + a[1] + a[n - 1];
}
//# vector-dynamic-index 300 21 | a vector index from data
float vector_dynamic_index(float x, int n) {
  vec4 v = vec4(1.0, 2.0, 4.0, 8.0);
  v[n] += x;
  v[n - 2] = 7.0;
  return v.w + v.y + v[n - 1];
}
//# matrix-dynamic-index 300 17 | a matrix index from data
float matrix_dynamic_index(float x, int n) {
  mat3 m = mat3(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0);
  m[n - 1][n - 3] = x;
  return m[2][0] + m[n - 2][2] + m[n - 1].z;
}
//# index-side-effects 300 17 | an index with a side effect
float index_side_effects(float x, int n) {
  float a[4] = float[](1.0, 2.0, 4.0, 8.0);
  a[--n] *= x;
  a[n--] += 1.0;
  return a[2] + a[1] * float(n) + a[3] - 2.0;
}
//# constant-arrays 300 21 | a constant array with an index from data
const vec2 corners[4] = vec2[](vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.0, 6.0), vec2(7.0, 8.0));
float constant_arrays(float x, int n) { return corners[n].y * x + corners[n - 1].x; }
//# whole-arrays 300 12 | arrays that are assigned, returned and compared whole
float[3] three_from(float a) { return float[3](a, a + 1.0, a + 2.0); }
float whole_arrays(float x, int n) {
  float a[3] = three_from(x), b[3];
  b = a;
  a[0] = 9.0;
  return a != b && b == float[3](2.0, float(n), 4.0) ? b[2] * float(b.length()) : -1.0;
}
//# matrix-resizing 300 10 | matrices built from larger and smaller ones
float matrix_resizing(float x, int n) {
  mat4 large = mat4(mat2(x, n, 4.0, 5.0));
  mat3x2 small = mat3x2(large);
  return large[3][3] + large[2][0] + small[0][1] * small[0][0] + small[2][1] + large[1][0] - large[2][2];
}
//# bitwise-assignment 300 11 | compound assignments on bits
float bitwise_assignment(float x, int n) {
  uvec2 v = uvec2(n, x);
  v <<= 3;
  v |= uvec2(5u, 1u);
  v ^= 0x10u;
  v.x &= ~2u;
  v >>= uvec2(1u, 0u);
  v.x %= 7u;
  return float(v.x + v.y * 5u);
}
//# arrays-of-arrays 310 19 | arrays of arrays
float arrays_of_arrays(float x, int n) {
  float a[2][3] = float[][](float[](1.0, 2.0, 3.0), float[](4.0, 5.0, 6.0));
  a[n - 2][n - 1] *= x;
  return a[1][2] + a[0][n - 2] + float(a.length() + a[0].length());
}
