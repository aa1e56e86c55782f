// capabilities: Shader DeviceGroup
// contains: OpExtension "SPV_KHR_device_group"
// contains: OpDecorate %gl_DeviceIndex BuiltIn DeviceIndex$
#version 450
#extension GL_EXT_device_group : require

void main() {
    int device_index = gl_DeviceIndex;
}
