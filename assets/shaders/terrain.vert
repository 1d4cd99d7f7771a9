#include "frame.glsl"
#include "fog.glsl"
#include "light.glsl"

// No attributes: each vertex finds its entry in the frame's list, and from that its quad in the pool.
// The layouts are those of core_rs/view/src/mesh/{cull,quad}.rs.

uniform usampler2D entries;
uniform usampler2D pool;
uniform int first_entry;

out vec4 uv; // in texels; zw: beyond 1 or -1 on a lip
flat out int layer;
#ifdef TRANSLUCENT
out vec3 sightline;
flat out float gloss;
#endif

const float OVERLAP = 0.0002; // of the distance: hides the pinholes where one quad's corner meets another's edge

uvec2 fetch(usampler2D rows, int index) {
    return texelFetch(rows, ivec2(index & (ROW - 1), index >> ROW_BITS), 0).xy;
}

void main() {
    int member = (gl_VertexID >> 2) & ((1 << GROUP_BITS) - 1);
    ivec2 entry = ivec2(fetch(entries, first_entry + (gl_VertexID >> (2 + GROUP_BITS))));
    ivec2 quad = ivec2(fetch(pool, (entry.x >> 4) + member));
    int face = (quad.x >> 20) & 7;
    int axis = face >> 1;
    bool positive = (face & 1) == 0;

    // Split the quad along the diagonal that keeps its shading symmetric, and wind it to face outward.
    ivec4 shades = (ivec4(quad.y) >> ivec4(8, 10, 12, 14)) & 3;
    int turn = (gl_VertexID + int(shades.x + shades.w > shades.y + shades.z)) & 3;
    ivec2 corner = ivec2((turn ^ (turn >> 1)) & 1, turn >> 1);
    bool mirrored = positive != (axis == 2);
    corner = mirrored ? corner.yx : corner;

    vec3 along_u = axis == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 along_v = axis == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec3 along_normal = 1.0 - along_u - along_v;
    vec2 size = vec2(((ivec2(quad.x) >> ivec2(12, 16)) & 15) + 1), span = vec2(corner) * size;
    ivec3 cell = (((ivec3(entry.y) >> ivec3(0, 10, 20)) & 1023) - 512) * 16 + ((ivec3(quad.x) >> ivec3(0, 4, 8)) & 15);
    vec3 point = vec3(cell) + along_u * span.x + along_v * span.y + along_normal * float(positive) - inset.xyz;

#ifdef TRANSLUCENT
    bool surface = ((quad.y >> 16) & 1) != 0;
    point.y -= SURFACE_DROP * float(surface && (axis == 1 ? positive : corner.y == 1));
    sightline = point;
    uv.zw = vec2(0.0);
    gloss = float(surface && face == 2) * (1.0 - wet);
#else
    // A lip widens with distance so as to stay about a pixel wide, up to a fifth of the block.
    vec4 drops = vec4((ivec4(quad.x) >> ivec4(23, 24, 25, 26)) & 1);
    vec2 width = clamp(0.0025 * length(point) * (1.0 + abs(point.xz) / (abs(point.y) + 0.5)), 1.0 / 16.0, 0.2);
    uv.zw = mix(-drops.xy, drops.zw, vec2(corner)) * size / (size - width * (drops.xy + drops.zw));
#ifdef CASTER
    vec2 outward = (vec2(corner) * 2.0 - 1.0) * OVERLAP * beam.w;
#else
    vec2 outward = (vec2(corner) * 2.0 - 1.0) * OVERLAP * length(point);
#endif
    point += along_u * outward.x + along_v * outward.y;
#endif

    uv.xy = vec2(mirrored ? 16.0 - span.x : span.x, 16.0 - span.y) * float(TILE_SIZE);
    layer = (((quad.y & 255) - 1) * 3 + (axis != 1 ? 1 : positive ? 0 : 2)) * COPIES;
    float shade = float((quad.y >> (8 + 2 * corner.x + 4 * corner.y)) & 3);
    float darkness = float((quad.y >> (17 + 3 * corner.x + 6 * corner.y)) & 7) / 7.0;
    float light = set_light(point, positive ? along_normal : -along_normal, darkness);
    light *= 1.0 - shade * (0.24 - 0.025 * shade) * (1.0 - 0.35 * darkness);
#ifndef TRANSLUCENT
    // Tops take four tones in turn, so that those of near heights differ.
    light *= depth_tone(point) * (face == 2 ? 0.92 + 0.03 * float(cell.y & 3) : 1.0);
#endif
    set_fog(point, light, 1.0 + max(ends.x - point.y, point.y - ends.y) / 8.0);
    gl_Position = ((entry.x >> member) & 1) == 1 ? project(point) : vec4(0, 0, 0, 1);
}
