// Passes on each vertex's colour. The braces take the parts of the C++ struct `Code`.
ATTRIBUTE vec4 position;
ATTRIBUTE vec4 color;
VARYING vec4 tint;
{head}
{own_head}

void pass_on() {{
  gl_Position = position;
  gl_PointSize = 1.0;
  tint = color;
}}

void main() {{
{statements}
}}
