#version 450
// Arrays as values, for versions that can't assign, construct, compare or return one.

struct Bag {
    float weights[3];
    vec2 corner;
};

layout(set = 1, binding = 2) uniform Settings {
    Bag bag;
    int count;
} settings;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

const float TABLE[4] = float[](0.1, 0.7, 0.3, 0.5);
float running[3] = float[](0.2, 0.1, 0.0);

float[3] turned(float a[3]) {
    a = float[](a[1], a[2], a[0]);
    return a;
}

Bag heavier(Bag bag) {
    if (bag.corner.x > uv.x)
        return Bag(turned(bag.weights), bag.corner.yx);
    bag.weights[1] += 0.25;
    return bag;
}

float spoil() {
    running[0] = 0.9;
    return 0.0;
}

float first(float a[3], float more) {
    return a[0] + more;
}

void main() {
    Bag bag = heavier(heavier(settings.bag));
    float chosen[3] = uv.y < 0.5 ? bag.weights : turned(running);
    float copy[3] = chosen;
    chosen[2] = uv.x;
    color = vec4(0.0, first(running, spoil()) + running[0] * 0.5, 0.0, 1.0);
    for (int i = 0; i < 3; i++)
        color.r += copy[i] * TABLE[i + 1] * float(settings.count);
    color.b = (copy == bag.weights ? 0.5 : 0.0) + (bag != settings.bag ? 0.2 : 0.0) + chosen[2] * 0.2;
}
