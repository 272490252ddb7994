// Draws a draw.Instance as one square point, of its mesh's area.

uniform float side; // of that square, in pixels, at a scale of 1

layout(location = 3) in vec3 pose;
layout(location = 4) in vec3 before;
layout(location = 5) in vec2 scale;
layout(location = 6) in vec4 paint;

void main() {
    emit(mix(before.xy, pose.xy, blend), vec2(0.0), paint);
    edge = 0.0;
    gl_PointSize = max(side * sqrt(scale.x * scale.y), 1.0);
    // A point is clipped by its middle alone, and Mesa lets it spill past a scissor too.
    const float margin = 7.0; // points
    if (any(greaterThan(abs(gl_Position.xy) + margin * abs(perPoint), vec2(1.0)))) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
