#include "frame.glsl"

// The dome, the sun and the clouds. All are coloured by vertex, which is the cheapest way to fill so many pixels.

in vec3 corner;
in vec2 anchor; // a cloud's middle
in float shade;

out vec3 colour;

void main() {
#ifdef CLOUDS
    vec2 middle = mod(anchor - drift, CLOUD_PERIOD) - CLOUD_PERIOD / 2.0;
    vec3 point = corner + vec3(middle.x, 0.0, middle.y);
    float fade = smoothstep(0.1, 0.43, length(point.xz) / CLOUD_PERIOD);
    vec3 cloud = mix(vec3(0.74, 0.82, 0.94), vec3(1.0), shade);
    colour = mix(cloud, sky(normalize(point).y), 0.08 + 0.92 * fade);
    gl_Position = length(middle) < 0.46 * CLOUD_PERIOD ? project(point * 8.0) : vec4(0, 0, 0, 1); // * 8: behind all terrain
#else
    // Shade 0 is the dome. The sun's corners are given around +Z, and turned to it here.
    vec3 beside = normalize(cross(SUN, vec3(0, 1, 0)));
    vec3 direction = anchor.x > 0.0 ? mat3(beside, cross(beside, SUN), SUN) * corner : corner;
    colour = mix(sky(normalize(direction).y), vec3(1.0, 0.98, 0.86), shade * (1.0 - wet));
    gl_Position = project(direction).xyww;
#endif
}
