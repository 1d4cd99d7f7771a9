in vec2 offset;
in float strength;
out vec4 result;

void main() {
    result = vec4(0.02, 0.03, 0.08, strength * (1.0 - smoothstep(0.25, 1.0, dot(offset, offset))));
}
