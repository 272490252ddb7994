layout(location = 3) in vec3 pose;
layout(location = 4) in vec3 before;
layout(location = 5) in vec2 scale;
layout(location = 6) in vec4 paint;

void main() {
    place(pose, before, scale, paint);
}
