// What all vertex shaders share: the camera, and a draw.Vertex.

uniform vec2 center;   // the place in the world that is in the middle of the stage
uniform vec2 perUnit;  // clip space for a world unit
uniform vec2 perPoint; // clip space for a point on the screen
uniform float blend;   // 0 is before the last step, 1 after it

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 nudge;
layout(location = 2) in float rim;

out float edge;
out vec4 color;

void emit(vec2 world, vec2 points, vec4 paint) {
    gl_Position = vec4((world - center) * perUnit + points * perPoint, 0.0, 1.0);
    edge = rim;
    color = paint;
}
