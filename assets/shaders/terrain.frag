#include "fog.glsl"

uniform sampler2DArray tiles;

in vec2 uv;
in float light;
flat in float layer;
#ifdef TRANSLUCENT
in vec3 sightline;
flat in float gloss;
#endif

out vec4 result;

void main() {
    vec4 texel = texture(tiles, vec3(uv, layer));
#ifdef TRANSLUCENT
    // Water mirrors more of the sky the flatter it is seen.
    float rise = abs(normalize(sightline).y);
    float mirror = gloss * (1.0 - rise) * (1.0 - rise) * (1.0 - rise);
    vec3 colour = mix(texel.rgb * light, vec3(0.52, 0.7, 0.94), mirror * 0.45);
    result = vec4(fogged(colour), mix(texel.a, 1.0, mirror));
#else
    result = vec4(fogged(texel.rgb * light), 1.0);
#endif
}
