// What keeps daylight from a surface. The vertex shader multiplies its light by `set_light`, and the fragment shader
// its colour by `shaded`. Without ROOMS all is settled at the vertices. SHADOWS comes only with ROOMS.

#if defined(ROOMS) && (defined(VERTEX) || defined(SHADOWS))
layout(std140) uniform Light {
    vec4 room_corner; // of the grid of dimness; w: its spacing
    vec4 room_scale;  // from metres to its texture and layers
    vec4 beams[3];    // the eye's place from the middle of each shadow map, in the sun's axes; w: half its width
};
#endif

// The share of light that is left at a darkness from 0 to 1. The player brings some along.
float gloom(float darkness, vec3 point) {
    return mix(1.0, 0.24 + 0.5 / (1.0 + dot(point, point) / 70.0), darkness);
}

#ifdef VERTEX
#ifdef ROOMS
out vec3 room_point;
out vec4 lit_point; // w: the darkness that was baked
#endif
#ifdef SHADOWS
flat out vec4 sun_normal; // w: the sun's share of the face's light
#endif

float set_light(vec3 point, vec3 normal, float darkness) {
#ifdef SHADOWS
    sun_normal = vec4(normal * SUN_AXES, sunlight(normal) / daylight(normal));
#endif
#ifdef ROOMS
    room_point = (point + normal * room_corner.w - room_corner.xyz) * room_scale.xyz; // clear of what is behind the face
    lit_point = vec4(point, darkness);
    return daylight(normal);
#else
    return daylight(normal) * gloom(darkness, point);
#endif
}

#elif defined(ROOMS)
uniform sampler2DArray rooms; // a layer for each Z, with the next one in green

in vec3 room_point;
in vec4 lit_point;

#ifdef SHADOWS
#include "sun.glsl"

uniform sampler2DShadow shadow_maps; // side by side

flat in vec4 sun_normal;

float sun_seen_in(int map, vec3 point) {
    // The point is lifted off its face by as much as the samples spread, so that the face does not shade itself.
    float texel = 1.0 / float(MAP_SIZE);
    vec3 at = 0.5 + 0.5 * (point + beams[map].xyz) / beams[map].w + sun_normal.xyz * 2.2 * texel;
    at = vec3((at.x + float(map)) / 3.0, at.y, 1.0 - at.z - 0.5 * texel);
    vec2 spread = vec2(texel / 3.0, texel) * 0.6;
    return 0.25 * (textureLod(shadow_maps, at + vec3(spread.x, spread.y, 0.0), 0.0)
                 + textureLod(shadow_maps, at + vec3(-spread.x, spread.y, 0.0), 0.0)
                 + textureLod(shadow_maps, at + vec3(spread.x, -spread.y, 0.0), 0.0)
                 + textureLod(shadow_maps, at - vec3(spread.x, spread.y, 0.0), 0.0));
}

// Each map serves a ball around the eye, and fades into the next.
float sun_seen(vec3 point) {
    vec3 fade = smoothstep(0.75, 0.92, length(point) / vec3(beams[0].w, beams[1].w, beams[2].w));
    int map = fade.x < 1.0 ? 0 : fade.y < 1.0 ? 1 : 2;
    float seen = sun_seen_in(map, point * SUN_AXES), next = 1.0;
    if (map < 2 && fade[map] > 0.0) {
        next = sun_seen_in(map + 1, point * SUN_AXES);
    }
    return mix(seen, next, fade[map]);
}
#endif

vec3 shaded(vec3 colour) {
    float layer = max(room_point.z - 0.5, 0.0);
    vec2 samples = textureLod(rooms, vec3(room_point.xy, floor(layer)), 0.0).rg;
    float darkness = min(max(lit_point.w, mix(samples.r, samples.g, fract(layer))), 1.0); // antialiasing extrapolates
#ifdef SHADOWS
    // Shade is lit by the sky, so it is bluer. Deep inside, the player's light stands in for both.
    float sun = sun_normal.w * sun_seen(lit_point.xyz);
    vec3 outside = (1.0 - sun_normal.w) * vec3(0.94, 0.99, 1.08) + sun * vec3(1.12, 1.02, 0.86);
    colour *= mix(outside, (1.0 - 0.4 * sun_normal.w) * vec3(1.08, 1.02, 0.94), darkness);
#endif
    return colour * gloom(darkness, lit_point.xyz);
}

#else
vec3 shaded(vec3 colour) {
    return colour;
}
#endif
