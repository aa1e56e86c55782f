// Which languages and targets this build has. Define any of these as 0 to leave that part out,
// together with its folder in src/front/ or src/back/, and its read_*.c.
#ifndef SWZ_API_PARTS_H
#define SWZ_API_PARTS_H

#ifndef SWIZZLE_FROM_GLSL
#define SWIZZLE_FROM_GLSL 1
#endif
#ifndef SWIZZLE_FROM_WGSL
#define SWIZZLE_FROM_WGSL 1
#endif
#ifndef SWIZZLE_FROM_KAGE
#define SWIZZLE_FROM_KAGE 1
#endif
#ifndef SWIZZLE_TO_SPIRV
#define SWIZZLE_TO_SPIRV 1
#endif
#ifndef SWIZZLE_TO_GLSL
#define SWIZZLE_TO_GLSL 1
#endif
#ifndef SWIZZLE_TO_WGSL
#define SWIZZLE_TO_WGSL 1
#endif
#ifndef SWIZZLE_TO_HLSL
#define SWIZZLE_TO_HLSL 1
#endif
#ifndef SWIZZLE_TO_MSL
#define SWIZZLE_TO_MSL 1
#endif

#endif
