#include "frame.glsl"
#include "light.glsl"

// The layouts are those of core_rs/view/src/greybox/{model,cull}.rs.

uniform vec4 place[3];
uniform float least_up; // of the normal of a face that can be walked on

in vec3 position;
in ivec4 packed_normal;
in uvec4 paint; // a: its marks

out vec2 grid;  // in metres
out vec3 edges; // 0 along each outlined edge
out vec4 reach; // w: the tone of its depth
flat out vec4 colour; // a: how strongly it is marked as too steep, or for a translucent face whether it is a fluid
flat out vec4 air;    // the fog's colour; a: the square of the reach at which the haze is half closed, or 0 under water

const float HAZE_METRES = 220.0;

vec3 upright(vec3 v) {
    return place[1].w > 0.0 ? vec3(v.x, v.z, -v.y) : v;
}

vec3 turned(vec3 v) {
    return vec3(v.x * place[2].x - v.z * place[2].y, v.y, v.x * place[2].y + v.z * place[2].x);
}

void main() {
    int marks = int(paint.a), corner = gl_VertexID % 3;
    vec3 unturned = upright(position) * place[0].w + place[0].xyz;
    vec3 normal = upright(vec3(packed_normal.xyz) / 32767.0);
    normal = dot(normal, unturned) > 0.0 ? -normal : normal; // of the side that is seen

    // Floors and slopes show the plan's grid, and walls show heights. The 0.01 settles exact diagonals.
    vec3 gridded = unturned + place[1].xyz, size = abs(normal);
    grid = size.y > 0.4 ? gridded.xz : size.x > size.z + 0.01 ? gridded.zy : gridded.xy;
    edges = max(vec3(equal(ivec3(corner), ivec3(0, 1, 2))), vec3(1 - ((ivec3(marks) >> ivec3(0, 1, 2)) & 1)));

    vec3 point = turned(unturned);
    float light = 1.08 * set_light(point, turned(normal), 0.0);
    colour.rgb = vec3(paint.rgb) / 255.0 * light * (1.0 - vec3(0.55, 0.15, 0.0) * wet);
#ifdef TRANSLUCENT
    colour.a = float(packed_normal.w != 0);
#else
    colour.a = normal.y < least_up ? smoothstep(0.03, 0.12, normal.y) : 0.0; // nobody takes an upright wall for a slope
#endif

    reach = vec4(point / sight, depth_tone(point));
    air = vec4(sky(wet * normalize(point).y), (1.0 - wet) * HAZE_METRES * HAZE_METRES / (sight * sight));
#ifdef CASTER
    gl_Position = project(point);
#else
    float nearer = 1.0 - 0.0001 * float(1 + (marks >> 4)); // settles which of two flush faces shows
    gl_Position = project(point * nearer);
#endif
}
