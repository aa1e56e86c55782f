#version 450
layout(binding = 0) uniform Block {
    float values[]; // error[array-size]: needs a size
    layout(offset = 16) float after;
};
void main() {
    values[3];
}
