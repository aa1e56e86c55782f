// capabilities: Shader ExpectAssumeKHR
// contains: OpAssumeTrueKHR %holds$
// contains: OpExpectKHR %int %n %int_4\nOpStore %likely %
#version 450
#extension GL_EXT_expect_assume : require

void test(const int n, const bool holds) {
    assumeEXT(holds);
    int likely = expectEXT(n, 4);
}

void main() {
    test(1, true);
}
