#include "fog.glsl"
#include "light.glsl"

uniform sampler2DArray tiles;

in vec2 uv;
flat in int layer;
#ifdef TRANSLUCENT
in vec3 sightline;
flat in float gloss;
#else
flat in vec4 lips;
#endif

out vec4 result;

vec4 tile_colour() {
#if COPIES > 1
    // Half the exponent of the squared texels to a pixel is the mipmap level.
    vec2 across = dFdx(uv), down = dFdy(uv);
    int level = (floatBitsToInt(max(dot(across, across), dot(down, down))) >> 24) - 63;
    return texelFetch(tiles, ivec3(ivec2(uv) & (TILE_SIZE - 1), layer + clamp(level, 0, COPIES - 1)), 0);
#else
    return texture(tiles, vec3(uv / float(TILE_SIZE), layer));
#endif
}

void main() {
    vec4 texel = tile_colour();
#ifdef TRANSLUCENT
    // Water mirrors more of the sky the flatter it is seen.
    float rise = abs(normalize(sightline).y);
    float mirror = gloss * (1.0 - rise) * (1.0 - rise) * (1.0 - rise);
    vec3 colour = mix(texel.rgb, vec3(0.52, 0.7, 0.94), mirror * 0.45);
    result = vec4(lit_and_fogged(shaded(colour)), mix(texel.a, 1.0, mirror));
#else
    // A lip is a dark line along a drop. It stays a pixel wide until it would take a fifth of the block.
    vec2 pixel = abs(dFdx(uv)) + abs(dFdy(uv));
    vec2 beyond = min(uv - lips.xy, lips.zw - uv) - clamp(pixel, float(TILE_SIZE) / 16.0, float(TILE_SIZE) / 5.0);
#ifdef SHADOWS
    beyond /= pixel + 1e-6;
    float lip = mix(0.68, 1.0, clamp(min(beyond.x, beyond.y) + 0.5, 0.0, 1.0));
#else
    float lip = min(beyond.x, beyond.y) < 0.0 ? 0.68 : 1.0;
#endif
    result = vec4(lit_and_fogged(shaded(texel.rgb * lip)), 1.0);
#endif
}
