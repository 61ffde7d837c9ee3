// Shows each vertex's colour, or what the C++ struct `Code` puts between the braces. Both stages are here.
VARYING vec4 tint;
{head}

#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
ATTRIBUTE vec4 color;
{vertex_head}

void pass_on() {{
  gl_Position = position;
  gl_PointSize = 1.0;
  tint = color;
}}

void main() {{
{vertex}
}}
#else
{fragment_head}

void main() {{
{fragment}
}}
#endif
