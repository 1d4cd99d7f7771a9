// What vertex shaders know of the frame. All positions are relative to the eye.
// Fragment shaders never read this block: in software that alone makes a frame a quarter slower.

layout(std140) uniform Frame {
    vec4 right;   // right, up and forward give clip X, Y and W
    vec4 up;
    vec4 forward;
    vec4 inset;   // the eye's place in its chunk; w: the near plane
    vec2 ends;    // where the loaded terrain ends below and above
    vec2 drift;   // the eye's place under the clouds
    float sight;  // where the fog closes
    float wet;    // 1 under water
    vec4 beam;    // the shadow map being drawn, as `beams` in light.glsl
};

#include "sun.glsl"

vec4 project(vec3 point) {
#ifdef CASTER
    return vec4((point * SUN_AXES + beam.xyz) * vec3(1.0, 1.0, -1.0) / beam.w, 1.0);
#else
    float depth = dot(point, forward.xyz);
    return vec4(dot(point, right.xyz), dot(point, up.xyz), depth - 2.0 * inset.w, depth);
#endif
}

// The sky's colour at the sine of an elevation.
vec3 sky(float rise) {
    float low = 1.0 - max(rise, 0.0);
    vec3 zenith = mix(vec3(0.29, 0.52, 0.92), vec3(0.25, 0.6, 0.8), wet);
    return mix(zenith, mix(vec3(AIR), vec3(WATER), wet), low * low * low);
}

float sunlight(vec3 normal) {
    return 0.48 * max(dot(normal, SUN), 0.0);
}

// How bright a face is in the open, by the way it looks. No two of a box's faces are equally bright.
float daylight(vec3 normal) {
    return dot(normal * normal, vec3(0.61, 0.655, 0.67)) + dot(normal, vec3(-0.01, 0.0, -0.02)) + sunlight(normal);
}

// Ground darkens a little with its depth below the eye, which sets a landing off from the ledge above it.
float depth_tone(vec3 point) {
    float depth = max(-point.y - 1.5, 0.0);
    return 1.0 - 0.2 * depth / (depth + 9.0);
}
