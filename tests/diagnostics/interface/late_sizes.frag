#version 450
// The array grows to three elements by its use.
layout(location = 0) in float open[]; // error[overlap]: location 2 is already taken
layout(location = 2) in float inside;
layout(location = 3) in float after;

void main() {
    open[2] + inside + after;
}
