// contains: Any(KHR)? %bool (%uint_3 )?%p\nOpStore %some %
// contains: All(KHR)? %bool (%uint_3 )?%p\nOpStore %every %
// contains: AllEqual(KHR)? %bool (%uint_3 )?%p\nOpStore %agree %
#version 460

void test(const bool p) {
    bool some = anyInvocation(p);
    bool every = allInvocations(p);
    bool agree = allInvocationsEqual(p);
}

void main() {
    test(true);
}
