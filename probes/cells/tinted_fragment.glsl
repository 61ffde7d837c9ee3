// The braces take the parts of the C++ struct `Code`.
VARYING vec4 tint;
{head}
{own_head}

void main() {{
{statements}
}}
