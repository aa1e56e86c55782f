#version 300 es // error[invalid-version]: for Vulkan does not have
void main() {}
