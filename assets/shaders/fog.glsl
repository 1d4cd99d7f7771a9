// Fog fades to the sky behind, so that the edge of the loaded terrain never shows.
#ifdef VERTEX
out vec4 fog_reach;  // the position, with the fog closing at 1; w: 1 under water
out vec4 fog_colour; // a: the least fog there may be

void set_fog(vec3 point, float least) {
    fog_reach = vec4(point * vec3(1.0, wet, 1.0) / sight, wet);
    fog_colour = vec4(sky(normalize(point).y), mix(least, 0.3, wet));
}
#else
in vec4 fog_reach;
in vec4 fog_colour;

vec3 fogged(vec3 colour) {
    float far = min(dot(fog_reach.xyz, fog_reach.xyz), 1.0);
    float haze = 0.16 + 0.84 * fog_reach.w;
    float fog = far * mix(far * far, 2.0 - far, haze);
    vec3 tinted = colour * (1.0 - vec3(0.55, 0.15, 0.0) * fog_reach.w);
    return mix(tinted, fog_colour.rgb, mix(fog, 1.0, clamp(fog_colour.a, 0.0, 1.0)));
}
#endif
