// Put in front of every shader. All positions are relative to the eye.

layout(std140) uniform Frame {
    vec4 right;   // right, up and forward give clip X, Y and W
    vec4 up;
    vec4 forward;
    vec4 inset;   // the eye's place in its chunk; w: the near plane
    vec4 horizon; // w: 1 / (where the fog closes) squared
    vec4 zenith;  // w: how much haze there is before that
    vec4 tint;    // of everything near; w: 1 in air, 0 under water
    vec4 world;   // xy: where the loaded terrain ends below and above; zw: the eye's place under the clouds
};

const vec3 SUN = normalize(vec3(0.45, 0.62, -0.64));

vec4 project(vec3 point) {
    float depth = dot(point, forward.xyz);
    return vec4(dot(point, right.xyz), dot(point, up.xyz), depth - 2.0 * inset.w, depth);
}

// The sky's colour at the sine of an elevation.
vec3 sky(float rise) {
    float low = 1.0 - max(rise, 0.0);
    return mix(zenith.rgb, horizon.rgb, low * low * low);
}

// Fades to exactly the sky behind, so that the edge of the loaded terrain never shows.
vec3 fogged(vec3 colour, vec3 point) {
    float level = dot(point.xz, point.xz);
    float squared = level + point.y * point.y;
    float far = min(mix(squared, level, tint.w) * horizon.w, 1.0);
    float fog = mix(far * far * far, far * (2.0 - far), zenith.w);
    fog = max(fog, min(1.0 + max(world.x - point.y, point.y - world.y) / 8.0, 1.0));
    return mix(colour * tint.rgb, sky(point.y * inversesqrt(squared)), fog);
}

// How bright a face is, by the way it looks.
float daylight(vec3 normal) {
    return dot(normal * normal, vec3(0.8, 0.81, 0.84)) + dot(normal, vec3(0.08, 0.19, -0.05));
}
