// The binary interface of libshaderc.so.1. Programs are compiled against shaderc's own header, so
// only the functions' names, the layouts and the numbers count here. Its enums are passed as int.
#ifndef SWZ_COMPAT_ABI_H
#define SWZ_COMPAT_ABI_H

#include "../core/shaderc.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

// A failed include has an empty name, and its text says why.
typedef struct Included {
    const char *name;
    size_t name_length;
    const char *text;
    size_t size;
    void *user;
} Included;

typedef Included *(*ResolveInclude)(void *user, const char *requested, int is_angled,
                                    const char *includer, size_t depth);
typedef void (*ReleaseInclude)(void *user, Included *included);

// What a program can ask for and swizzle can't do. Setters return nothing, so compiling fails.
typedef enum Refusal {
    REFUSAL_HLSL,
    REFUSAL_HLSL_OFFSETS,
    REFUSAL_COMBINING,
    REFUSAL_COMPATIBILITY,
    REFUSAL_ENVIRONMENT,
    REFUSAL_COUNT
} Refusal;

typedef struct Options {
    ShadercSettings settings;
    bool refusals[REFUSAL_COUNT];
    ResolveInclude resolve;
    ReleaseInclude release;
    void *include_user;
} Options;

// What a shaderc_shader_kind says. If neither is given, the source has to.
typedef struct ShaderKind {
    swz_stage forced;
    swz_stage by_default;
} ShaderKind;

ShaderKind shader_kind(int number);

#endif
