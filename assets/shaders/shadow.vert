#include "frame.glsl"

in vec2 corner;
in vec4 disc; // its middle and radius

out vec2 offset;
out float strength;

void main() {
    vec3 point = disc.xyz + vec3(corner.x, 0.0, corner.y) * disc.w;
    offset = corner;
    strength = 0.45 * max(1.0 - 2.0 * dot(disc.xz, disc.xz) / (sight * sight), 0.0);
    gl_Position = project((point + vec3(0.0, 0.004, 0.0)) * 0.998); // clear of the ground that it lies on
}
