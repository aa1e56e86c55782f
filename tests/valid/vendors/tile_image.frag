// contains: NonCoherentColorAttachmentReadEXT
// contains: %drawn = OpVariable %\w+ TileImageEXT
// contains: OpDecorate %drawn Location 0
// contains: OpStencilAttachmentReadEXT %uint %int_1$
// lacks: Binding
// validator: 2023.3
#version 450
#extension GL_EXT_shader_tile_image : require

layout(non_coherent_color_attachment_readEXT) in;
layout(location = 0) tileImageEXT attachmentEXT drawn;
layout(location = 0) out vec4 color;

void main() {
    color = colorAttachmentReadEXT(drawn) * depthAttachmentReadEXT();
    color.a = float(stencilAttachmentReadEXT(1));
}
