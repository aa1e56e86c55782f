// capabilities: Shader SampleRateShading
// contains: OpDecorate %gl_SampleID Flat
// lacks: DepthReplacing
// contains: OpDecorate %gl_SampleID BuiltIn SampleId$
// contains: OpDecorate %gl_SamplePosition BuiltIn SamplePosition$
// contains: OpDecorate %gl_SampleMaskIn BuiltIn SampleMask$
// contains: OpDecorate %gl_SampleMask BuiltIn SampleMask$
#version 450

void main() {
    int sample_id = gl_SampleID;
    vec2 sample_position = gl_SamplePosition;
    int sample_mask_in = gl_SampleMaskIn[0];
    gl_SampleMask[0] = 1;
}
