// validator: 2024.1
// contains: OpExtension "SPV_KHR_maximal_reconvergence"
// contains: OpExecutionMode %main MaximallyReconvergesKHR
#version 450
#extension GL_EXT_maximal_reconvergence : require

void main() [[maximally_reconverges]] {
    for (uint i = 0; i < 4 && i != gl_LocalInvocationIndex; i++) {
        switch (i) {
        case 0:
        case 1:
            continue;
        }
    }
}
