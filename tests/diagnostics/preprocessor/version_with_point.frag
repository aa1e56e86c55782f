#version 4.5 // error[version]: a version such as 450
void main() {}
