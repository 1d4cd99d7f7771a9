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
};

const vec3 SUN = normalize(vec3(0.5, 0.48, -0.7));

vec4 project(vec3 point) {
    float depth = dot(point, forward.xyz);
    return vec4(dot(point, right.xyz), dot(point, up.xyz), depth - 2.0 * inset.w, depth);
}

// The sky's colour at the sine of an elevation.
vec3 sky(float rise) {
    float low = 1.0 - max(rise, 0.0);
    vec3 zenith = mix(vec3(0.29, 0.52, 0.92), vec3(0.25, 0.6, 0.8), wet);
    return mix(zenith, mix(vec3(AIR), vec3(WATER), wet), low * low * low);
}

// How bright a face is, by the way it looks.
float daylight(vec3 normal) {
    return dot(normal * normal, vec3(0.8, 0.81, 0.84)) + dot(normal, vec3(0.08, 0.19, -0.05));
}
