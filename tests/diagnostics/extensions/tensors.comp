#version 460
#extension GL_ARM_tensors : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform readonly tensorARM<float, 2> source;
layout(binding = 1) uniform writeonly tensorARM<float, 2> sink;
layout(binding = 2) uniform tensorARM<float> rankless; // error[invalid-type]: <type, rank>
layout(binding = 3) uniform tensorARM<float, 0> empty; // error[invalid-argument]: rank

void main() {
    uint at[2] = {0, tensorSizeARM(source, 1)};
    float value;
    tensorSizeARM(source, 2); // error[invalid-argument]: from 0 to 1, not 2
    tensorSizeARM(value, 0); // error[invalid-argument]: must be a tensor
    tensorReadARM(source, at, value);
    tensorWriteARM(sink, at, value);
    tensorReadARM(sink, at, value); // error[not-readable]
    tensorWriteARM(source, at, value); // error[not-writable]: 'readonly'
    tensorReadARM(source, uint[](0), value); // error[type-mismatch]: must be 'uint[2]'
    tensorReadARM(source, at, at); // error[invalid-argument]: 'float', or an array of that
}
