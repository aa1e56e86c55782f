#version 300 es // error[version]: for Vulkan does not have
void main() {}
