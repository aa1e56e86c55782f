// One GLSL source on its way through the front end: preprocess, parse, check.
#ifndef SWZ_FRONT_GLSL_UNIT_H
#define SWZ_FRONT_GLSL_UNIT_H

#include "front/glsl/ast.h"
#include "front/glsl/language.h"

typedef struct IncludeRequest {
    const char *requested;
    const char *includer;
    bool is_angled;
    uint32_t depth;
    SourceText answer; // unless it is padded, it need only last until the next request
    const char *error;
} IncludeRequest;

// Where resources go, beyond what their layouts say.
typedef struct BindingRules {
    uint32_t default_set;
    // Those of the blocks that relaxed rules make of loose uniforms and of counters.
    bool has_uniform_binding;
    uint32_t uniform_binding;
    uint32_t uniform_set;
    uint32_t counter_set;
    // What is added to a resource's binding. May be NULL.
    uint32_t (*shift)(void *user, Stage stage, const Global *global);
    void *user;
} BindingRules;

typedef struct GlslOptions {
    Stage stage;         // or STAGE_UNKNOWN
    Stage stage_by_name; // what the file's name suggests; '#pragma shader_stage' outranks it
    const char *default_version; // what would follow '#version', or NULL
    const char *forced_version;  // the same, even in place of the source's
    const char *preamble;        // what is read after '#version', or NULL
    uint16_t dialect;            // UNDER_VULKAN, UNDER_GL_SPIRV or UNDER_GL_DRIVER
    bool is_relaxed;             // under Vulkan's rules: loose uniforms and counters are taken
    bool may_be_partial;         // it is one of the units of a stage, and may lack 'main'
    bool warns_of_later_words;   // names that later versions reserve
    bool assigns_bindings;       // that are missing
    bool assigns_locations;
    bool allows_unwritten_inputs; // in a program
    BindingRules bindings;
    const int32_t *limits; // by Limit
    bool (*include)(void *user, IncludeRequest *request);
    void *include_user;
    struct HeaderCache *header_cache; // or NULL
} GlslOptions;

typedef enum DirectiveKind {
    DIRECTIVE_EXTENSION,
    DIRECTIVE_PRAGMA, // one that the checker need not know of
    DIRECTIVE_INVARIANT_ALL,
    DIRECTIVE_WIDE_INDEXING,
    DIRECTIVE_PROMOTE_INDICES,
    DIRECTIVE_TUNING, // 'optimize' or 'debug'
} DirectiveKind;

// A directive that outlives preprocessing.
typedef struct Directive {
    uint32_t token; // that it stands before
    uint8_t kind;
    uint16_t extension;
    uint8_t behavior;
    const char *text; // what follows the '#'
    uint32_t length;
    Position position;
} Directive;

typedef struct GlslUnit {
    Module *module;
    Diagnostics *diagnostics;
    GlslOptions options;

    // From the preprocessor.
    Stage stage;
    bool is_shadertoy;  // then it is under OpenGL's rules, whatever the options said
    Language language;  // as at the start, without extensions
    TokenVector tokens; // the last is TOKEN_END
    VECTOR(Directive) directives;

    // From the parser.
    Ast ast;

    uint32_t first_token; // in a program, those before it are other units'
} GlslUnit;

// Each phase reports what it finds and leaves something for the next to work on, unless it
// abandons the compile. The source is the module's last file.
void glsl_preprocess(GlslUnit *unit);
void glsl_parse(GlslUnit *unit);
void glsl_check(GlslUnit *unit);

void glsl_print_preprocessed(Text *out, const GlslUnit *unit);
// As that, with blank lines and '#line' so that everything keeps its file and line.
void glsl_print_with_lines(Text *out, const GlslUnit *unit);

static inline Span token_span(const GlslUnit *unit, uint32_t index) {
    return span_of_token(&unit->tokens, index);
}

static inline Span node_span(const GlslUnit *unit, NodeId node) {
    return span_of_node(&unit->tokens, &unit->ast, node);
}

#endif
