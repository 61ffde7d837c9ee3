// Notes whether two buffers of quads differ, and counts this dispatch. Each line may be followed by padding.
layout(local_size_x = LANES) in;

layout(std430, binding = 0) readonly buffer State { uvec4 state[]; };
layout(std430, binding = 1) readonly buffer Answer { uvec4 answer[]; };
layout(std430, binding = 2) buffer Tally { uint dispatches, differs; };

uniform int lines, line_length, line_stride;

void main() {
  if (gl_GlobalInvocationID == uvec3(0)) atomicAdd(dispatches, 1u);
  int place = int(gl_GlobalInvocationID.x);
  if (place >= line_length) return;
  for (int line = int(gl_WorkGroupID.y); line < lines; line += int(gl_NumWorkGroups.y)) {
    int index = line * line_stride + place;
    if (state[index] != answer[index]) atomicOr(differs, 1u);
  }
}
