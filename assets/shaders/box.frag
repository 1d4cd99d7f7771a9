#include "fog.glsl"
#include "light.glsl"

uniform float opacity; // 0 lays down depth only

in vec4 colour;
out vec4 result;

void main() {
    result = vec4(lit_and_fogged(shaded(colour.rgb)), colour.a * opacity);
}
