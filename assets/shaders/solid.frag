#include "fog_share.glsl"
#include "light.glsl"

in vec2 grid;
in vec3 edges;
in vec4 reach;
flat in vec4 colour;
flat in vec4 air;

out vec4 result;

const vec3 STEEP = vec3(0.93, 0.42, 0.16);

// How much of a pixel is on a line, of those at whole numbers. `pixel` is its size, and they fade as they crowd.
float lines(vec2 at, vec2 pixel, float half_width) {
    vec2 cover = clamp((half_width - abs(fract(at + 0.5) - 0.5)) / pixel + 0.9, 0.0, 1.0);
    cover *= clamp(1.2 - 5.0 * pixel, 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec2 pixel = fwidth(grid) + 1e-6;
    vec3 edge_pixel = fwidth(edges) + 1e-6;
    vec3 near_edge = clamp(1.7 - edges / edge_pixel, 0.0, 1.0) * clamp(1.3 - 3.0 * edge_pixel, 0.0, 1.0);
    float edge = max(near_edge.x, max(near_edge.y, near_edge.z));
    float metres = lines(grid, pixel, 0.004);

    // The terrain's fog, but in air never more than a haze, so that a level shows beyond the loaded chunks.
    float far = dot(reach.xyz, reach.xyz);
    bool wet = air.a == 0.0;
    float fog = wet ? fog_share(reach.xyz, 0.3, 1.0) : min(fog_share(reach.xyz, 0.0, 0.0), 0.75 * far / (far + air.a));

#ifdef TRANSLUCENT
    // Water mirrors more of the sky the flatter it is seen.
    float flatness = 1.0 - abs(reach.y) * inversesqrt(far);
    float mirror = wet ? 0.0 : colour.a * flatness * flatness * flatness;
    float line = max(0.45 * edge, 0.14 * metres);
    vec3 surface = mix(mix(colour.rgb, vec3(0.52, 0.7, 0.94), 0.4 * mirror), vec3(1.0), line);
    result = vec4(mix(shaded(surface), air.rgb, fog), mix(0.3 + 0.28 * colour.a, 1.0, max(line, 0.5 * mirror)));
#else
    // Stripes, so that a steep face does not pass for an orange one.
    float stripe = clamp((abs(fract(grid.x + grid.y) - 0.5) - 0.25) / (pixel.x + pixel.y), -0.5, 0.5);
    vec3 surface = mix(colour.rgb, STEEP, colour.a * (0.52 + 0.16 * stripe));
    float line = max(0.5 * edge, max(0.24 * metres, 0.09 * lines(grid * 4.0, pixel * 4.0, 0.0)));
    vec3 ink = colour.g + colour.r < 0.62 ? surface + 0.4 : surface * 0.1; // pale on a dark material
    result = vec4(mix(shaded(mix(surface, ink, line) * reach.w), air.rgb, fog), 1.0);
#endif
}
