// options: --env vulkan1.1
// contains: OpLoopMerge %\w+ %\w+ Unroll$
// contains: OpLoopMerge %\w+ %\w+ DontUnroll$
// contains: OpLoopMerge %\w+ %\w+ DependencyInfinite$
// contains: OpSelectionMerge %\w+ Flatten$
// contains: OpSelectionMerge %\w+ DontFlatten\nOpSwitch
#version 450
#extension GL_EXT_control_flow_attributes : require

shared int n;

void main() {
    [[unroll]] for (int i = 0; i < 4; i++)
        n++;
    [[dont_unroll]] while (n > 0)
        n--;
    [[dependency_infinite]] do
        n++;
    while (n < 4);
    [[flatten]] if (n > 0)
        n = 1;
    [[branch]] switch (n) {
    case 1:
        n = 2;
    }
}
