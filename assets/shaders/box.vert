#include "frame.glsl"
#include "fog.glsl"
#include "light.glsl"

in vec3 corner;
in vec3 normal;
in vec3 centre;
in vec3 size;
in vec4 paint;
in vec3 angles; // yaw, pitch and roll, in degrees

out vec4 colour;

void main() {
    vec3 s = sin(radians(angles)), c = cos(radians(angles));
    mat3 turn = mat3(c.x, 0, s.x, 0, 1, 0, -s.x, 0, c.x)
              * mat3(1, 0, 0, 0, c.y, s.y, 0, -s.y, c.y)
              * mat3(c.z, -s.z, 0, s.z, c.z, 0, 0, 0, 1);
    vec3 point = centre + turn * (corner * abs(size));
    colour = paint;
    set_fog(point, set_light(point, turn * normal, 0.0) * (1.04 + 0.1 * corner.y), 0.0);
    gl_Position = project(point);
}
