#version 450
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int COUNT = 5;
layout(location = 0) in vector<float, 5> given; // error[invalid-interface]: cannot be or hold
vector<float> lacking; // error[invalid-type]: expected 'vector<type, length>'
vector<vec2, 5> nested; // error[invalid-type]: cannot be 'vec2'
vector<float, 0> empty; // error[invalid-type]: from 1 to 65532

void main() {
    vector<float, 5> five;
    vector<float, 6> six;
    vector<float, COUNT> open;
    vector<int, 5> whole;
    five.x; // error[no-such-member]: no member 'x'
    five[5]; // error[invalid-index]: out of range
    open[5];
    five + six; // error[invalid-operands]: cannot be applied
    five = open; // error[type-mismatch]: specialized 5
    five = whole;
    whole = five; // error[type-mismatch]: must be 'vector<int, 5>'
    whole *= 0.5; // error[type-mismatch]: cannot hold
    1 << whole; // error[invalid-operands]: cannot be applied
    five < five; // error[invalid-operands]: cannot be applied
    vector<float, 6>(five); // error[invalid-constructor]: needs 6 components, and gets 5
    vector<float, 5>(six, 1.0); // error[invalid-constructor]: already full
    vec4(open); // error[invalid-constructor]: cannot be made from
    max(five, six); // error[no-overload]: no 'max' takes
    outerProduct(five, five); // error[no-overload]: no 'outerProduct' takes
}
