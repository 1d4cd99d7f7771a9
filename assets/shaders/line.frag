in vec2 side;
in vec4 colour;
out vec4 result;

void main() {
    result = vec4(colour.rgb, colour.a * clamp(side.y - abs(side.x), 0.0, 1.0));
}
