layout(location = 3) in vec2 before;
layout(location = 4) in vec4 paint;

void main() {
    emit(mix(before, position, blend), nudge, paint);
}
