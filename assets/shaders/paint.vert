#include "frame.glsl"

// The layout is that of ReachPaint in core_rs/py/src/reach.rs.

uniform vec3 origin;
uniform vec2 east; // X and Z of the way that a mover's own X axis points
uniform vec3 colours[7];
uniform bool all_stale;

in vec3 position;
in uvec4 look; // its colour, whether it is a trap, whether it is stale, and its normal's Y out of 255

out vec2 grid; // in metres
flat out vec4 colour;
flat out vec4 marks; // 1 for each of: plus signs, crosses, stripes and dots

const uint NO_ROUTE = 3u, PENDING = 4u, GAINED = 5u, LOST = 6u;

void main() {
    grid = position.xz;
    float up = float(look.w) / 255.0; // a GPU's division may give a hair over 1
    float shade = 1.0 - 0.5 * sqrt(max(1.0 - up * up, 0.0)); // or a ramp would pass for the floor
    colour = vec4(colours[look.x] * shade, look.x == PENDING ? 0.45 : look.x >= GAINED ? 0.92 : 0.7);
    marks = vec4(look.x == GAINED, look.x == LOST, look.y != 0u, look.x == NO_ROUTE);
    vec2 turned = position.x * east + position.z * vec2(-east.y, east.x);
    vec3 point = origin + vec3(turned.x, position.y + 0.002, turned.y);
    if (all_stale || look.z != 0u) {
        colour = vec4(mix(colour.rgb, vec3(0.56), 0.6), colour.a * 0.8);
        marks *= 0.4;
    }
    gl_Position = project(point * 0.9975); // in front of the ground, and behind round shadows
}
