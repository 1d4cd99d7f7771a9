#include "fog.glsl"
#include "light.glsl"

uniform sampler2DArray tiles;

in vec4 uv;
flat in int layer;
#ifdef TRANSLUCENT
in vec3 sightline;
flat in float gloss;
#endif

out vec4 result;

vec4 tile_colour() {
#if COPIES > 1
    // Half the exponent of the squared texels to a pixel is the mipmap level.
    vec2 across = dFdx(uv.xy), down = dFdy(uv.xy);
    int level = (floatBitsToInt(max(dot(across, across), dot(down, down))) >> 24) - 63;
    return texelFetch(tiles, ivec3(ivec2(uv.xy) & (TILE_SIZE - 1), layer + clamp(level, 0, COPIES - 1)), 0);
#else
    return texture(tiles, vec3(uv.xy / float(TILE_SIZE), layer));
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
    // A lip is a dark line along a drop.
#ifdef SHADOWS
    vec2 beyond = (abs(uv.zw) - 1.0) / (fwidth(uv.zw) + 1e-6);
    float lip = mix(1.0, 0.68, clamp(max(beyond.x, beyond.y) + 0.5, 0.0, 1.0));
#else
    float lip = max(abs(uv.z), abs(uv.w)) > 1.0 ? 0.68 : 1.0;
#endif
    result = vec4(lit_and_fogged(shaded(texel.rgb * lip)), 1.0);
#endif
}
