// One call of the API: its memory, its diagnostics, and the result that is made of them.
#ifndef SWZ_API_SESSION_H
#define SWZ_API_SESSION_H

#include "api/parts.h"
#include "back/output_map.h"
#include "base/diagnostics.h"
#include "base/text.h"
#include "front/header_cache.h"
#include "ir/ir.h"
#include "swizzle.h"

struct swz_context {
    Arena arena;
    HeaderCache header_cache;
};

typedef enum SourceRules {
    RULES_OF_VULKAN, // WGSL and Kage too have nothing to port
    RULES_OF_GL_SPIRV,
    RULES_OF_GL_DRIVER,
} SourceRules;

// What reflection and porting need to know of the source, and the IR does not hold.
typedef struct Origin {
    swz_language language;
    const char *kage_unit; // constant text, or NULL
    SourceRules rules;
    bool is_shadertoy;
} Origin;

// It lives in its own arena, which was the context's while it was being checked.
struct swz_module {
    Arena arena;
    Module ir;
    Origin origin;
};

// What comes of one stage of a program: the fields of the Session, as that stage left them.
typedef struct LinkedStage {
    Stage stage;
    const char *file_name; // of its first source
    swz_module *checked;
    const Module *module;
    const void *output;
    size_t output_size;
    OutputMap *output_map;
} LinkedStage;

// Why the first reading of a source failed, which matters if that was under Vulkan's rules.
typedef struct VulkanFault {
    const swz_diagnostic *first; // in that reading's result; NULL if there is nothing to tell
    Span span;
    bool lacks_only_slots;
} VulkanFault;

typedef struct Session {
    Arena *arena;
    HeaderCache *header_cache; // NULL without a context
    swz_options options;
    Diagnostics diagnostics;
    swz_status failure; // what an error means: by default, that the shader is at fault

    // What is asked for.
    const char *source;
    size_t size;
    const swz_source *sources; // of a program, which are `source` in turn
    size_t source_count;
    swz_dump_kind dump_kind;
    swz_module **kept;
    uint64_t module_size; // of the memory of a kept module that is to be written
    bool only_validates;  // nothing is written or kept

    bool tries_other_dialect; // than the one that the options suggest
    VulkanFault vulkan_fault;

    // What comes of it.
    bool is_reading_glsl; // until it has been checked
    uint64_t misfit;      // how badly the source fares in its dialect; 0 if it is valid, or no GLSL
    const Module *module;
    Module *lowered;      // the same, once it may be changed
    const Origin *origin; // of the module
    swz_module *checked;
    const EntryPoint *entry_points; // those of the module that the options choose
    uint32_t entry_point_count;
    const void *output;
    size_t output_size;
    OutputMap *output_map; // once something is written, if reflection is wanted
    VECTOR(LinkedStage) stages;
    const Sources *all_sources; // of a program. A stage's module has only its own
    swz_result *result;
    VECTOR(const char *) included_files;
    Map included_names;
} Session;

static inline const char *session_file_name(const Session *session) {
    return session->options.file_name ? session->options.file_name : "<source>";
}

static inline bool wants_reflection(const Session *session) {
    return session->options.flags & (SWZ_REFLECT | SWZ_REFLECT_JSON);
}

static inline bool names_target(const swz_options *options) {
    return options->environment || options->spirv_version || options->target;
}

static inline bool writes_spirv_for_opengl(const Session *session) {
    return session->options.target == SWZ_TARGET_SPIRV &&
           session->options.environment == SWZ_ENV_OPENGL;
}

static inline bool wants_verifying(const Session *session) {
#ifdef NDEBUG
    return session->options.flags & SWZ_VERIFY;
#else
    return session != NULL;
#endif
}

// pipeline.c. Each of these may abandon the compile.

void run_compile(Session *session);
void run_check(Session *session);
void run_write(Session *session);
void run_dump(Session *session);

// The steps of those, which a program takes for each source or stage.
void check_options(Session *session);
swz_language language_of(const Session *session);
// Makes Session.checked a new, empty module.
void begin_module(Session *session);
// Adds Session.source to its files.
void add_source(Session *session);
// Readies Session.checked for writing, once a front end has built it without errors.
void finish_module(Session *session);
// Has the verifier look at Session.module, if that is wanted.
void verify_session(Session *session);
void write_as_asked(Session *session);
// Writes only if that is needed to check what the options ask.
void check_as_asked(Session *session);

PRINTF_LIKE(3, 4) _Noreturn void fail_usage(Session *session, Code code, const char *pattern, ...);
// For every target but GLSL for OpenGL.
void refuse_opengl_only(Session *session);
void end_phase(const Session *session, const char *phase);
// The last extension in a file's name before `end`, in lower case; "" if it is long or missing.
const char *take_extension(const char *name, const char **end, char lowered[8]);

// program.c

void run_compile_program(Session *session);
void run_check_program(Session *session);
// Makes one of Session.sources the source at hand.
void select_source(Session *session, size_t index);

// The front ends. Each builds the IR of Session.checked from its first file; or, given `dump`,
// goes only as far as Session.dump_kind needs, and prints that.

void read_glsl(Session *session, Text *dump);
void read_wgsl(Session *session, Text *dump);
void read_kage(Session *session, Text *dump);
// Reads all of Session.sources, and gives Session.stages a checked module for each stage.
void read_glsl_program(Session *session);

// limits.c

void apply_limits(Session *session);
// Lets the call take more memory, for a file that it has not seen before.
void allow_for_source(Session *session, size_t size);
// Once the arena has passed its allowance, which this lifts.
void report_excess_memory(Session *session);

// parts.c

// Refuses the target of the options if this build lacks it.
void require_target(Session *session);

// adjust.c

void check_adjustments(Session *session);
void note_source_slots(Module *module);
// Session.module becomes one that may be changed, and has only the chosen entry points.
Module *module_to_lower(Session *session);
// Flips Y, converts depth and remaps bindings, as the options ask.
void adjust_module(Session *session);

// optimize.c

bool wants_optimizing(const Session *session);
void optimize_as_asked(Session *session);
// For Session.stages, before each is written.
void remove_varyings_as_asked(Session *session);

// dialect.c

// Once Session.result has been made.
VulkanFault find_vulkan_fault(const Session *session);
// For a second reading that has succeeded.
void warn_of_dialect(Session *session);

// port.c

// Whether the source follows OpenGL's rules, and has to be ported for the target.
bool is_ported(const Session *session);
// These port all of Session.stages together, or else Session.module, if that is needed.
void port_stages(Session *session);
void port_module(Session *session);

// write_text.c

bool writes_glsl_for_opengl(const Session *session);
bool is_es_version(uint32_t version);
void check_text_options(Session *session);
// Writes the chosen entry points. Session.module becomes the lowered module.
void write_text(Session *session);

// result.c

// Copies what the caller may see out of the arena, into Session.result. If memory runs out, that
// may be set all the same, and must be freed.
void make_result(Session *session);
swz_result *out_of_memory_result(void);

#endif
