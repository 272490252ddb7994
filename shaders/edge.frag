// Fades out over the last pixel before a rim, which smooths edges without multisampling.

in float edge;
in vec4 color;

out vec4 fragment;

void main() {
    float perPixel = max(length(vec2(dFdx(edge), dFdy(edge))), 1e-6);
    fragment = vec4(color.rgb, color.a * clamp((1.0 - abs(edge)) / perPixel, 0.0, 1.0));
}
