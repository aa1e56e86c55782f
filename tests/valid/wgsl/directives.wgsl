enable f16, clip_distances;
enable f16;
requires readonly_and_readwrite_storage_textures, packed_4x8_integer_dot_product;
requires unrestricted_pointer_parameters, pointer_composite_access;
requires uniform_buffer_standard_layout, subgroup_id, subgroup_uniformity;
requires texture_and_sampler_let, texture_formats_tier1, linear_indexing;
requires immediate_address_space, fragment_depth, buffer_view;
diagnostic(off, derivative_uniformity,);

// What is enabled but not used asks nothing of the device.
// capabilities: Shader
@fragment fn main() {}
