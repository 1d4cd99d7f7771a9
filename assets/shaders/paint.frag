in vec2 grid;
flat in vec4 colour;
flat in vec4 marks;

out vec4 result;

// How much of a pixel is within `half_width` of a mark that is `away` from it.
float cover(float away, float half_width, float pixel) {
    return clamp((half_width - away) / pixel + 0.5, 0.0, 1.0);
}

void main() {
    vec2 size = fwidth(grid);
    float pixel = max(size.x, size.y) + 1e-6;
    if (marks == vec4(0.0)) {
        result = colour;
        return;
    }
    vec2 off = abs(fract(grid) - 0.5);
    float arm = cover(max(off.x, off.y), 0.3, pixel);
    float plus = arm * cover(min(off.x, off.y), 0.06, pixel);
    float saltire = arm * cover(abs(off.x - off.y), 0.085, pixel);
    float stripe = cover(abs(fract(grid.x + grid.y) - 0.5), 0.17, 2.0 * pixel);
    float spot = cover(length(abs(off - 0.25)), 0.06, pixel);

    // Marks too small to make out give way to their mean, or they would shimmer.
    float sharp = clamp(1.6 - 4.0 * pixel, 0.0, 1.0);
    vec4 ink = marks * mix(vec4(0.12, 0.18, 0.34, 0.03), vec4(plus, saltire, stripe, 0.55 * spot), sharp);
    result = mix(colour, vec4(1.0), ink.x);
    result = mix(result, vec4(0.08, 0.08, 0.09, 0.92), max(ink.y, max(ink.z, ink.w)));
}
