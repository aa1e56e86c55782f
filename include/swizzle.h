/* swizzle: a small, fast shader compiler.
 *
 *     swz_options options = {0};
 *     options.file_name = "blur.frag";
 *     swz_result *result = swz_compile(NULL, source, strlen(source), &options);
 *     if (result->status == SWZ_OK)
 *         use_spirv(result->output, result->output_size);
 *     else
 *         fputs(result->log, stderr);
 *     swz_result_free(result);
 *
 * The library has no global state, opens no files and prints nothing. All text is UTF-8.
 *
 * Compatibility: enumerators keep their numbers, and zero always means "the default". Structs that
 * you fill in end with reserved space, which must be zero and from which new fields are taken.
 * Structs that the library hands out grow at their end, so reach them by pointer only.
 */
#ifndef SWIZZLE_H
#define SWIZZLE_H

#include <stddef.h>
#include <stdint.h>

#define SWZ_VERSION_MAJOR 0
#define SWZ_VERSION_MINOR 1
#define SWZ_VERSION_PATCH 0

#ifndef SWZ_API
#if defined(_WIN32) && defined(SWZ_BUILDING_SHARED)
#define SWZ_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SWZ_API __attribute__((visibility("default")))
#else
#define SWZ_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum swz_status {
    SWZ_OK = 0,
    /* The shader is invalid, past a limit, or not expressible in the target. */
    SWZ_ERROR_SHADER = 1,
    /* The options are wrong, or ask for something that this build lacks. */
    SWZ_ERROR_USAGE = 2,
    SWZ_ERROR_OUT_OF_MEMORY = 3,
    /* A fault in swizzle itself. */
    SWZ_ERROR_INTERNAL = 4
} swz_status;

typedef enum swz_language {
    SWZ_LANGUAGE_AUTO = 0, /* by the file name's extension, else GLSL */
    SWZ_LANGUAGE_GLSL = 1,
    SWZ_LANGUAGE_WGSL = 2,
    SWZ_LANGUAGE_KAGE = 3
} swz_language;

typedef enum swz_target {
    SWZ_TARGET_SPIRV = 0,
    SWZ_TARGET_GLSL = 1,
    SWZ_TARGET_WGSL = 2,
    SWZ_TARGET_HLSL = 3,
    SWZ_TARGET_MSL = 4
} swz_target;

typedef enum swz_stage {
    SWZ_STAGE_AUTO = 0, /* by '#pragma shader_stage', else by the file name */
    SWZ_STAGE_VERTEX = 1,
    SWZ_STAGE_TESS_CONTROL = 2,
    SWZ_STAGE_TESS_EVALUATION = 3,
    SWZ_STAGE_GEOMETRY = 4,
    SWZ_STAGE_FRAGMENT = 5,
    SWZ_STAGE_COMPUTE = 6,
    SWZ_STAGE_TASK = 7,
    SWZ_STAGE_MESH = 8,
    SWZ_STAGE_RAY_GENERATION = 9,
    SWZ_STAGE_INTERSECTION = 10,
    SWZ_STAGE_ANY_HIT = 11,
    SWZ_STAGE_CLOSEST_HIT = 12,
    SWZ_STAGE_MISS = 13,
    SWZ_STAGE_CALLABLE = 14
} swz_stage;

/* The rules that GLSL source is written to. With SWZ_DIALECT_AUTO, a source that one dialect
 * rejects is read again in the other, so its includes may be asked for twice. */
typedef enum swz_dialect {
    SWZ_DIALECT_AUTO = 0,
    SWZ_DIALECT_VULKAN = 1,
    SWZ_DIALECT_OPENGL = 2,
    /* Vulkan's, with uniforms outside blocks, atomic counters, gl_VertexID and gl_InstanceID too,
     * as under glslang's -R. See swz_default_blocks. */
    SWZ_DIALECT_RELAXED_VULKAN = 3
} swz_dialect;

/* The API that will load the output. SPIR-V for OpenGL takes GLSL for OpenGL. */
typedef enum swz_environment {
    SWZ_ENV_AUTO = 0, /* the lowest Vulkan that the shader needs */
    SWZ_ENV_OPENGL = 1,
    SWZ_ENV_VULKAN_1_0 = 100,
    SWZ_ENV_VULKAN_1_1 = 101,
    SWZ_ENV_VULKAN_1_2 = 102,
    SWZ_ENV_VULKAN_1_3 = 103,
    SWZ_ENV_VULKAN_1_4 = 104
} swz_environment;

/* How swz_result.log is written. */
typedef enum swz_log_format {
    SWZ_LOG_TEXT = 0,
    SWZ_LOG_COLOR = 1, /* text with ANSI colours */
    SWZ_LOG_JSON = 2   /* one JSON object a line, a diagnostic each */
} swz_log_format;

/* Bits of swz_options.flags. */
enum {
    /* Put the source text and line numbers in the output. */
    SWZ_DEBUG_INFO = 1 << 0,
    /* Assign missing bindings and locations, rather than report them. */
    SWZ_AUTO_BIND = 1 << 1,
    SWZ_NO_WARNINGS = 1 << 2,
    SWZ_WARNINGS_AS_ERRORS = 1 << 3,
    /* Check swizzle's own intermediate code, and answer SWZ_ERROR_INTERNAL to a fault in it. */
    SWZ_VERIFY = 1 << 4,
    /* Make each WGSL override that is not set a specialization constant. */
    SWZ_KEEP_OVERRIDES = 1 << 5,
    /* For trusted WGSL: leave out the code that keeps indexes and texel addresses in bounds, zeroes
     * workgroup variables, and defines division, shifts, bit fields and conversions everywhere. */
    SWZ_NO_GUARDS = 1 << 6,
    /* Describe the output's interface in swz_result.reflection, or in .reflection_json. */
    SWZ_REFLECT = 1 << 7,
    SWZ_REFLECT_JSON = 1 << 8,
    /* For the last stage before the rasterizer: negate the position's Y, or convert its depth from
     * OpenGL's range (-1 to 1) to the other APIs' (0 to 1), or back. */
    SWZ_FLIP_Y = 1 << 9,
    SWZ_DEPTH_TO_ZERO_ONE = 1 << 10,
    SWZ_DEPTH_TO_MINUS_ONE_ONE = 1 << 11,
    /* In WGSL output, make push constants a uniform buffer rather than 'var<immediate>'. */
    SWZ_NO_IMMEDIATES = 1 << 12,
    /* In HLSL output, add a draw's first vertex and instance to their indexes, as other APIs do.
     * Before shader model 6.8 the application then supplies them in a constant buffer. */
    SWZ_ADD_BASES = 1 << 13,
    /* GLSL: warn of names that a later version makes keywords or reserves. */
    SWZ_WARN_RESERVED = 1 << 14,
    /* Optimize for speed; or for size, which inlines and unrolls only what then gets smaller. */
    SWZ_OPTIMIZE = 1 << 15,
    SWZ_OPTIMIZE_SIZE = 1 << 16,
    /* Write text as briefly as can be, keeping only the interface's names. It optimizes for size
     * unless SWZ_OPTIMIZE is set. */
    SWZ_MINIFY = 1 << 17,
    /* The two halves of SWZ_AUTO_BIND. */
    SWZ_AUTO_BINDINGS = 1 << 18,
    SWZ_AUTO_LOCATIONS = 1 << 19,
    /* In a program, only warn of an input that the stage before it does not write. */
    SWZ_ALLOW_UNWRITTEN_INPUTS = 1 << 20
};

/* The value of swz_options.spirv_version for SPIR-V MAJOR.MINOR. */
#define SWZ_SPIRV_VERSION(major, minor) ((uint32_t)(major) << 16 | (uint32_t)(minor) << 8)

/* A value of swz_options.max_errors. */
#define SWZ_UNLIMITED UINT32_MAX

/* In place of a number that does not apply. */
#define SWZ_NONE UINT32_MAX

/* See swz_include.is_padded. */
#define SWZ_PADDING 128

/* A macro that is defined or undefined before the source is read. */
typedef struct swz_macro {
    const char *name;  /* "NAME", or "NAME(a,b)" */
    const char *value; /* NULL undefines it */
} swz_macro;

/* The value of a WGSL 'override'. As in WebGPU, it is converted to the override's type. */
typedef struct swz_override {
    const char *name; /* its name, or its id in decimal */
    double value;
} swz_override;

/* Moves whatever the source has at a set and binding, if anything. */
typedef struct swz_remap {
    uint32_t set;
    uint32_t binding;
    uint32_t new_set;
    uint32_t new_binding;
} swz_remap;

typedef enum swz_resource_kind {
    SWZ_RESOURCE_UNIFORM_BUFFER = 0,
    SWZ_RESOURCE_STORAGE_BUFFER = 1,
    SWZ_RESOURCE_PUSH_CONSTANTS = 2,
    SWZ_RESOURCE_SHADER_RECORD = 3,
    SWZ_RESOURCE_TEXTURE = 4,
    SWZ_RESOURCE_SAMPLER = 5,
    SWZ_RESOURCE_COMBINED_SAMPLER = 6, /* a texture together with its sampler */
    SWZ_RESOURCE_STORAGE_IMAGE = 7,
    SWZ_RESOURCE_INPUT_ATTACHMENT = 8,
    SWZ_RESOURCE_ACCELERATION_STRUCTURE = 9,
    SWZ_RESOURCE_TENSOR = 10,
    SWZ_RESOURCE_UNIFORM = 11, /* OpenGL's, outside any block */
    SWZ_RESOURCE_ATOMIC_COUNTER = 12
} swz_resource_kind;

/* Adds to the bindings that GLSL gives one kind of resource. Those that are assigned start there.
 */
typedef struct swz_shift {
    swz_resource_kind kind; /* input attachments count as textures */
    swz_stage stage;        /* or SWZ_STAGE_AUTO for all */
    uint32_t set;           /* or SWZ_NONE for those that have no shift of their own */
    uint32_t amount;
} swz_shift;

/* The blocks in which SWZ_DIALECT_RELAXED_VULKAN gathers loose uniforms, and the atomic counters of
 * each binding N. Where a name is NULL, its numbers are not used either. */
typedef struct swz_default_blocks {
    const char *uniform_name; /* default "gl_DefaultUniformBlock" */
    uint32_t uniform_set;
    uint32_t uniform_binding; /* or SWZ_NONE, as by default: then it has to be assigned */
    const char *counter_name; /* gets "_N" added; default "gl_AtomicCounterBlock" */
    uint32_t counter_set;
} swz_default_blocks;

/* One of GLSL's resource limits, which the gl_Max... constants give. */
typedef struct swz_limit {
    const char *name; /* as swz_glsl_limit gives it, and as glslang has it: "MaxDrawBuffers" */
    int32_t value;
} swz_limit;

/* One '#include'. The library fills in the question, and the callback the answer. */
typedef struct swz_include {
    const char *requested; /* what stands between the quotes or angle brackets */
    const char *includer;  /* the name of the file that asks */
    uint32_t is_angled;    /* 1 for <name>, 0 for "name" */
    uint32_t depth;        /* 1 for an include in the main source */

    /* The answer is copied, and need only last until the next callback or the end of the call. */
    const char *name; /* names the file in messages, and tells files apart for '#pragma once' */
    const char *text;
    size_t size;
    const char *error; /* optional: why the file could not be read */
    /* Optional, and faster for large files. Set it to 1 if SWZ_PADDING zero bytes follow the `size`
       bytes of `text`, and all stay unchanged until the call ends. Then `text` is not copied. */
    uint32_t is_padded;
} swz_include;

/* Returns nonzero if it found the file. */
typedef int (*swz_include_fn)(void *user, swz_include *include);

/* Called as each phase ("preprocess", "parse", "check", "write") ends, for profilers. */
typedef void (*swz_phase_fn)(void *user, const char *phase);

/* Zero-initialize this, then set what you need. It is not used after the call returns. */
typedef struct swz_options {
    /* How to read the source. */
    const char *file_name; /* for messages, and to tell language and stage; default "<source>" */
    swz_language language;
    swz_stage stage;
    swz_dialect dialect;
    /* For GLSL without '#version', as it would stand after the directive: "450", "310 es". */
    const char *default_version;
    const swz_macro *macros; /* applied in order */
    size_t macro_count;
    swz_include_fn include; /* without it, '#include' is an error */
    void *include_user;

    /* What to write. */
    swz_target target;
    swz_environment environment;
    uint32_t spirv_version;  /* SWZ_SPIRV_VERSION(1, 0) to (1, 6); default: the environment's */
    const char *entry_point; /* keep only this one (GLSL's is "main"); default: all */

    uint32_t flags;
    swz_log_format log_format;
    uint32_t max_errors; /* stop after so many; default 100 */
    swz_phase_fn on_phase;
    void *phase_user;

    /* For reading WGSL. Of two values for one override, the later holds. */
    const swz_override *overrides;
    size_t override_count;

    /* For writing text. 0 is the default, which the page on each target gives. */
    uint16_t glsl_version; /* as after '#version'. 100, 300, 310 and 320 are GLSL ES */
    uint16_t shader_model; /* HLSL's: 51, or 60 to 69 */
    uint16_t msl_version;  /* 20 to 24, or 30 to 32 */
    uint16_t reserved_number;

    const swz_remap *remaps; /* applied all at once, before a target assigns its own slots */
    size_t remap_count;

    /* For reading GLSL: the limits that differ from the defaults. Of two, the later holds. */
    const swz_limit *limits;
    size_t limit_count;

    /* The compiler's own limits. 0 is the default, and docs/limits.md says what each counts. */
    size_t max_source_size;   /* in bytes, with the includes; the default, 64 MiB, is the most */
    size_t max_nesting;       /* the default, 256, is the most */
    size_t max_include_depth; /* default 128; at most 65,536 */
    size_t max_macro_tokens;  /* default 4,194,304; at most 16 times that */
    size_t max_constant_size; /* values in one constructor; the default, 65,532, is the most */
    size_t max_memory;        /* in bytes; default 256 MiB, and more as the source is longer */

    /* More for reading GLSL. Each of these has the room of a pointer, whatever its size. */
    swz_stage default_stage;    /* without `stage` or '#pragma shader_stage'; outranks the name */
    const char *forced_version; /* as `default_version`, and also in place of '#version' */
    const char *preamble;       /* source that is read after '#version' and the macros */
    const swz_shift *shifts;    /* of two that are alike, the later holds */
    size_t shift_count;
    uint32_t default_set; /* under Vulkan's rules, of the resources that name none */
    const swz_default_blocks *default_blocks;
    void *reserved[28];
} swz_options;

/* One of the GLSL sources of a program. Zero-initialize this too. */
typedef struct swz_source {
    const char *file_name; /* as in swz_options, whose own is not used */
    const char *text;      /* needs no terminator */
    size_t size;
    swz_stage stage; /* default: that of the options */
    uint32_t reserved_number;
    void *reserved[4];
} swz_source;

typedef enum swz_severity {
    SWZ_SEVERITY_ERROR = 0,
    SWZ_SEVERITY_WARNING = 1,
    SWZ_SEVERITY_NOTE = 2 /* another place that is involved in the diagnostic before it */
} swz_severity;

typedef struct swz_diagnostic {
    swz_severity severity;
    const char *code; /* stable, such as "undeclared-name" */
    const char *message;
    const char *help; /* what would mend it, or NULL */
    const char *file;
    uint32_t line;   /* from 1, as '#line' counts; 0 if the diagnostic has no place */
    uint32_t column; /* from 1, in bytes */
    uint32_t length; /* of the range at fault, in bytes */
} swz_diagnostic;

/* Reflection: the interface of the output that was written. docs/reflection.md has the details.
 *
 * `name` is what the source calls a thing, and `output_name` what the output does; either may be
 * "". All numbers are the output's. Later releases may add enumerators and qualifiers. */

/* In place of a specialization constant's id, where a number is computed from such constants. */
#define SWZ_COMPUTED (UINT32_MAX - 1)

typedef enum swz_scalar {
    SWZ_SCALAR_NONE = 0,
    SWZ_SCALAR_BOOL = 1, /* in a buffer, 32 bits that hold 0 or 1 */
    SWZ_SCALAR_I8 = 2,
    SWZ_SCALAR_U8 = 3,
    SWZ_SCALAR_I16 = 4,
    SWZ_SCALAR_U16 = 5,
    SWZ_SCALAR_I32 = 6,
    SWZ_SCALAR_U32 = 7,
    SWZ_SCALAR_I64 = 8,
    SWZ_SCALAR_U64 = 9,
    SWZ_SCALAR_BF16 = 10,
    SWZ_SCALAR_F16 = 11,
    SWZ_SCALAR_F32 = 12,
    SWZ_SCALAR_F64 = 13,
    /* The small floats of the Open Compute Project, by their bits of exponent and fraction. */
    SWZ_SCALAR_E5M2 = 14,
    SWZ_SCALAR_E4M3 = 15,
    SWZ_SCALAR_E3M2 = 16,
    SWZ_SCALAR_E2M3 = 17,
    SWZ_SCALAR_E2M1 = 18,
    SWZ_SCALAR_UE8M0 = 19,
    SWZ_SCALAR_MXINT8 = 20
} swz_scalar;

typedef enum swz_type_kind {
    SWZ_TYPE_OPAQUE = 0, /* the resource's kind says all */
    SWZ_TYPE_SCALAR = 1,
    SWZ_TYPE_VECTOR = 2,
    SWZ_TYPE_MATRIX = 3,
    SWZ_TYPE_ARRAY = 4,
    SWZ_TYPE_STRUCT = 5,
    SWZ_TYPE_POINTER = 6, /* the 64-bit address of a struct, which may hold it in turn */
    SWZ_TYPE_IMAGE = 7,
    SWZ_TYPE_SAMPLER = 8
} swz_type_kind;

typedef enum swz_dimension {
    SWZ_DIMENSION_NONE = 0,
    SWZ_DIMENSION_1D = 1,
    SWZ_DIMENSION_2D = 2,
    SWZ_DIMENSION_3D = 3,
    SWZ_DIMENSION_CUBE = 4,
    SWZ_DIMENSION_RECT = 5,
    SWZ_DIMENSION_BUFFER = 6
} swz_dimension;

typedef struct swz_variable swz_variable;

/* A type as it is laid out in one place. Fields for other kinds are 0, NULL or SWZ_NONE. */
typedef struct swz_type {
    swz_type_kind kind;
    swz_scalar scalar; /* of a scalar, a vector, a matrix or an image's texels */
    uint32_t rows;     /* of a scalar (1), a vector or a matrix */
    uint32_t columns;  /* 1 for a scalar or a vector */

    /* In bytes, and 0 outside buffers. An array that is sized at run time adds no size. */
    uint32_t size;
    uint32_t stride; /* between an array's elements, or a matrix's columns (or rows) */
    uint32_t is_row_major;

    uint32_t length;    /* of an array; 0 if it is sized at run time */
    uint32_t length_id; /* the specialization constant that can change it, or SWZ_NONE */
    const struct swz_type *element; /* of an array, or what a pointer refers to */

    const char *name; /* of a struct */
    const char *output_name;
    const swz_variable *const *members;
    size_t member_count;
    uint32_t index;    /* in swz_reflection.structs */
    uint32_t is_block; /* it is the whole of a buffer, or a block of inputs or outputs */

    swz_dimension dimension; /* of an image */
    uint32_t is_arrayed;
    uint32_t is_multisampled;
    uint32_t is_depth;  /* on a sampler too, where it means that it compares */
    const char *format; /* of a storage image, as GLSL spells it: "rgba8". NULL if it has none */
} swz_type;

/* Bits of swz_variable.qualifiers. */
enum {
    SWZ_QUALIFIER_FLAT = 1 << 0,
    SWZ_QUALIFIER_NO_PERSPECTIVE = 1 << 1,
    SWZ_QUALIFIER_CENTROID = 1 << 2,
    SWZ_QUALIFIER_SAMPLE = 1 << 3,
    SWZ_QUALIFIER_PATCH = 1 << 4,
    SWZ_QUALIFIER_PER_VERTEX = 1 << 5,
    SWZ_QUALIFIER_PER_PRIMITIVE = 1 << 6,
    SWZ_QUALIFIER_INVARIANT = 1 << 7
};

/* An input, an output, or a member of a struct. */
struct swz_variable {
    const char *name;
    const char *output_name;
    const swz_type *type;
    const char *built_in; /* such as "frag_coord", or NULL */
    /* Each of these four may be SWZ_NONE. */
    uint32_t offset; /* in a buffer: bytes from the start of its struct */
    uint32_t location;
    uint32_t component;
    uint32_t blend_source; /* 0 or 1, in dual-source blending */
    uint32_t qualifiers;
    /* Of an OpenGL uniform that has an initializer: its scalars in the source's order, a matrix by
     * columns. After a port the application has to store them. Otherwise NULL and 0. */
    const double *initializer;
    size_t initializer_count;
};

/* What the declaration allows. */
typedef enum swz_access {
    SWZ_ACCESS_NONE = 0,
    SWZ_ACCESS_READ = 1,
    SWZ_ACCESS_WRITE = 2,
    SWZ_ACCESS_READ_WRITE = 3
} swz_access;

/* Something that the application supplies, or an array of such things. */
typedef struct swz_resource {
    const char *name; /* "" for a GLSL block that has only its type's name */
    const char *output_name;
    const swz_type *type; /* of one of them */
    swz_resource_kind kind;
    swz_access access;
    uint32_t count;    /* 1 unless it is an array; 0 if that is sized at run time */
    uint32_t count_id; /* the specialization constant that can change it, or SWZ_NONE */
    /* Each of these three may be SWZ_NONE. */
    uint32_t set;
    uint32_t binding;
    uint32_t input_attachment;
    /* Where the source has it, or what it was made from. Both are SWZ_NONE if nowhere. */
    uint32_t source_set;
    uint32_t source_binding;
    /* Of a combined sampler that was made from a texture: the source's sampler, or NULL if it is
     * only fetched from or measured. */
    const char *sampler_name;
    uint32_t sampler_set;
    uint32_t sampler_binding;
    const char *block_name; /* of a buffer in GLSL output, by which OpenGL finds it; else NULL */
    uint32_t is_plain;      /* it is no buffer: each member is a uniform that OpenGL sets by name */
    uint32_t is_gathered;   /* a port made it, of loose uniforms or of one binding's counters */
    uint32_t location;      /* of a uniform outside any block, or SWZ_NONE */
    uint32_t offset;        /* of an atomic counter in its buffer, or SWZ_NONE */
} swz_resource;

/* A specialization constant, or a WGSL override. */
typedef struct swz_constant {
    const char *name;
    const char *output_name;
    uint32_t id;               /* or SWZ_NONE. Constants that share one are set together */
    uint32_t is_specializable; /* 0 for an override that a pipeline can no longer set */
    swz_scalar scalar;
    uint32_t has_value; /* 0 for an override that is given none, or follows specialized ones */
    double value;       /* by default; only a 64-bit integer can be rounded here */
    uint64_t bits;      /* the same: a float's encoding, or an integer extended to 64 bits */
} swz_constant;

typedef struct swz_entry_point {
    const char *name;
    const char *output_name;
    swz_stage stage;
    uint32_t workgroup_size[3];     /* zeros in a stage without workgroups */
    uint32_t workgroup_size_ids[3]; /* specialization constants that can change it, or SWZ_NONE */
    const swz_variable *const *inputs;
    size_t input_count;
    const swz_variable *const *outputs;
    size_t output_count;
    const swz_resource *const *resources; /* those of swz_reflection.resources that it uses */
    size_t resource_count;
    uint32_t subgroup_size; /* that the pipeline must ask for, or 0 */
} swz_entry_point;

typedef struct swz_reflection {
    swz_language language; /* of the source; never SWZ_LANGUAGE_AUTO */
    swz_target target;
    const swz_entry_point *const *entry_points;
    size_t entry_point_count;
    const swz_resource *const *resources; /* all that the output declares */
    size_t resource_count;
    const swz_constant *const *constants;
    size_t constant_count;
    const swz_type *const *structs; /* each once for each layout that it has */
    size_t struct_count;
    const char *kage_unit; /* "pixels" or "texels"; NULL in other languages */
    uint32_t is_shadertoy; /* the source has 'mainImage' in place of 'main' */
} swz_reflection;

/* What was made of one stage of a program. The fields mean what they do in swz_result. */
typedef struct swz_stage_result {
    swz_stage stage;
    const void *output;
    size_t output_size;
    const swz_reflection *reflection;
    const char *reflection_json;
} swz_stage_result;

/* The outcome of a call. It depends on nothing else: read or free it on any thread, at any time. */
typedef struct swz_result {
    swz_status status;
    /* NULL unless the call succeeded and writes something. Aligned for uint32_t, and followed by a
     * NUL that output_size does not count. */
    const void *output;
    size_t output_size; /* in bytes */
    const char *log;    /* the diagnostics, ready to print; "" if there are none */
    const swz_diagnostic *const *diagnostics; /* in source order; WGSL's syntax errors first */
    size_t diagnostic_count;
    const char *const *included_files; /* each once, by the name that the callback gave */
    size_t included_file_count;
    /* NULL unless the call succeeded with SWZ_REFLECT, or with SWZ_REFLECT_JSON. swz_check
     * describes the output that swz_compile would write. swz_dump describes nothing. */
    const swz_reflection *reflection;
    const char *reflection_json;
    /* If a call on a program succeeded: its stages, in the order of swz_stage. They have the output
     * and the reflection, and the result itself has none. */
    const swz_stage_result *const *stages;
    size_t stage_count;
} swz_result;

/* Where memory comes from. `allocate` aligns as malloc does, and returns NULL when it has none. */
typedef struct swz_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} swz_allocator;

/* Working memory that is kept from one call to the next, which makes later calls faster.
 * One thread may use a context at a time. Contexts share nothing. */
typedef struct swz_context swz_context;

/* A checked shader. It never changes, so several threads may write from one module at once. */
typedef struct swz_module swz_module;

typedef enum swz_dump_kind {
    SWZ_DUMP_PREPROCESSED = 0,
    SWZ_DUMP_TOKENS = 1,
    SWZ_DUMP_AST = 2,
    SWZ_DUMP_IR = 3,
    /* GLSL, preprocessed, with blank lines and '#line' so that all keeps its file and line. */
    SWZ_DUMP_PREPROCESSED_LINES = 4
} swz_dump_kind;

/* The version of the linked library, as "MAJOR.MINOR.PATCH". */
SWZ_API const char *swz_version(void);

/* Makes a context, or returns NULL if memory runs out. `allocator` is copied; NULL means malloc.
 * Results and modules made with the context use its allocator, and may outlive the context. */
SWZ_API swz_context *swz_context_create(const swz_allocator *allocator);

/* Frees a context. NULL is ignored. */
SWZ_API void swz_context_free(swz_context *context);

/* Compiles `size` bytes of source, which need no terminator.
 *
 * Here and below, `context` may be NULL (a temporary one is used), `options` may be NULL (all
 * defaults), and the result is never NULL, even when memory runs out. Free it with
 * swz_result_free. */
SWZ_API swz_result *swz_compile(swz_context *context, const char *source, size_t size,
                                const swz_options *options);

/* Checks source and writes nothing. If `options` name an environment, a SPIR-V version or a target
 * that is text, the shader must also be expressible there. Errors that come of WGSL's overrides
 * count only then, or if `options` name an entry point or set an override. If `module` is not NULL,
 * it receives the checked shader on success and NULL otherwise. */
SWZ_API swz_result *swz_check(swz_context *context, const char *source, size_t size,
                              const swz_options *options, swz_module **module);

/* Writes a module that swz_check kept. The options about reading source are ignored. */
SWZ_API swz_result *swz_write(swz_context *context, const swz_module *module,
                              const swz_options *options);

/* Links GLSL sources as one program, and compiles each of its stages. Sources of one stage are
 * merged, and the stages are checked against each other. Either all stages succeed or none does. */
SWZ_API swz_result *swz_compile_program(swz_context *context, const swz_source *sources,
                                        size_t source_count, const swz_options *options);

/* Links in the same way, and writes nothing. The options count as they do in swz_check. */
SWZ_API swz_result *swz_check_program(swz_context *context, const swz_source *sources,
                                      size_t source_count, const swz_options *options);

/* Frees a module. NULL is ignored. */
SWZ_API void swz_module_free(swz_module *module);

/* Writes the source as it stands after one phase, as text. Preprocessed text is valid source; the
 * other forms are for people to read, and may change in any release. */
SWZ_API swz_result *swz_dump(swz_context *context, const char *source, size_t size,
                             const swz_options *options, swz_dump_kind kind);

/* Frees a result and all that it points to. NULL is ignored. */
SWZ_API void swz_result_free(swz_result *result);

/* The stage with this short or long name ("frag", "fragment"), or SWZ_STAGE_AUTO if none. */
SWZ_API swz_stage swz_stage_from_name(const char *name);

/* The short name of a stage ("frag"), or NULL if there is no such stage. */
SWZ_API const char *swz_stage_name(swz_stage stage);

/* The names of the GLSL extensions that swizzle implements, from index 0; NULL past the last. */
SWZ_API const char *swz_glsl_extension(size_t index);

/* GLSL's resource limits with their default values, from index 0. Past the last, the name is NULL.
 */
SWZ_API swz_limit swz_glsl_limit(size_t index);

#ifdef __cplusplus
}
#endif

#endif
