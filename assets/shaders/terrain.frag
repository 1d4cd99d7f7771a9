#include "fog.glsl"

uniform sampler2DArray tiles;

in vec2 uv;
flat in int layer;
#ifdef TRANSLUCENT
in vec3 sightline;
flat in float gloss;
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
    result = vec4(lit_and_fogged(colour), mix(texel.a, 1.0, mirror));
#else
    result = vec4(lit_and_fogged(texel.rgb), 1.0);
#endif
}
