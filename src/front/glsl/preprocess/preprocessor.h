// The state that the files of the preprocessor share.
#ifndef SWZ_FRONT_GLSL_PREPROCESS_PREPROCESSOR_H
#define SWZ_FRONT_GLSL_PREPROCESS_PREPROCESSOR_H

#include "front/glsl/preprocess/lexer.h"
#include "front/glsl/unit.h"

enum {
    MAX_MACRO_PARAMETERS = 256
};

typedef struct Macro {
    Token name;
    uint32_t body; // where it starts in Preprocessor.bodies, after the names of its parameters
    uint32_t body_length;
    uint16_t parameter_count;
    bool takes_arguments;
    bool pastes;
    bool is_expanding;
} Macro;

// A run of tokens that is read before the file goes on.
typedef struct Expansion {
    TokenVector *tokens;
    uint32_t next;
    uint32_t end;
    uint32_t macro; // 0 for an argument that is being expanded: nothing is read past its end
    uint32_t first_substituted; // Preprocessor.substituted is cut back to this afterwards
    Token site;                 // the use of the macro
} Expansion;

typedef struct Conditional {
    Token directive;
    bool was_taken;
    bool has_else;
} Conditional;

typedef struct OpenFile {
    Lexer lexer; // saved while another is being read
    const char *name;
    uint32_t first_conditional;
    // What '__LINE__', '__FILE__' and messages go by.
    const char *counted_to;
    uint32_t line;
    uint32_t number;
    const char *shown_name;
} OpenFile;

// What a first look at a shader from Shadertoy finds.
typedef struct Shadertoy {
    Token main_image;         // where it is first named
    uint32_t declared_inputs; // a bit for each of the site's uniforms that it declares itself
} Shadertoy;

typedef struct Preprocessor {
    GlslUnit *unit;
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    Language language;

    U32Vector extended_keywords; // names whose entries say that they are keywords, by an extension

    Lexer lexer;
    VECTOR(OpenFile) files;
    VECTOR(Conditional) conditionals;
    Map warned_words;
    Map once_only; // the names of files that said '#pragma once'

    VECTOR(Macro) macros;
    TokenVector bodies;
    // Stacks that are used while macros expand.
    VECTOR(Expansion) expansions;
    TokenVector arguments;   // as written
    TokenVector expanded;    // arguments, once their own macros are replaced
    TokenVector substituted; // bodies, once their parameters are
    U32Vector bounds;        // of the arguments, in those stacks
    uint32_t depth;
    uint32_t expanded_total; // the tokens that macros have produced or passed on

    Token pushed_back;
    bool has_pushed_back;

    Shadertoy shadertoy;
} Preprocessor;

static inline Span span_of(const Preprocessor *pp, const Token *token) {
    return (Span){token->position, token->length, pp->unit->tokens.count};
}

static inline Special special_of(const Preprocessor *pp, const Token *token) {
    return token->kind == TOKEN_NAME ? word_of(pp->names, token->name)->special : NOT_SPECIAL;
}

static inline bool may_be_predefined(const Word *word) {
    return word->extension ||
           (word->special >= SPECIAL_LINE_MACRO && word->special <= SPECIAL_VULKAN_MACRO);
}

#define PP_ERROR(pp, token, ...) report_error((pp)->diagnostics, span_of(pp, token), __VA_ARGS__)
#define PP_FATAL(pp, token, ...) report_fatal((pp)->diagnostics, span_of(pp, token), __VA_ARGS__)
#define PP_WARNING(pp, token, ...) \
    report_warning((pp)->diagnostics, span_of(pp, token), __VA_ARGS__)

// preprocess.c

// Starts to read a file, until whose end the current one waits.
void open_source(Preprocessor *pp, SourceText text, const Token *cause);
// The next token of the source, after any directives and ends of files.
Token read_source_token(Preprocessor *pp);
// The number of the line that the lexer is on.
uint32_t current_line(Preprocessor *pp);
// Adds tokens to the unit, up to the end of the source.
void read_all_tokens(Preprocessor *pp);

// shadertoy.c

// `lexer` is at the start of a source that has no '#version'.
bool detect_shadertoy(Preprocessor *pp, Lexer lexer);
void open_shadertoy_prologue(Preprocessor *pp);
void read_shadertoy_epilogue(Preprocessor *pp);

// directives.c

// These start after the '#', and stop at the end of the line.
void run_directive(Preprocessor *pp);
void read_version(Preprocessor *pp);
// Complains if `next` is not the end of the directive's line.
void expect_line_end(Preprocessor *pp, const Token *next, const char *directive);

// conditionals.c

void run_conditional(Preprocessor *pp, const Token *directive);
// Evaluates an expression that starts at `*next`, and leaves there the token after it.
bool evaluate_directive_expression(Preprocessor *pp, Token *next, int32_t *value);

// macros.c

void define_macro(Preprocessor *pp);
void undefine_macro(Preprocessor *pp);
bool is_macro_defined(const Preprocessor *pp, Name name);
// The next token, from a macro or from the source.
Token read_token(Preprocessor *pp);
// Whether the next token is the source's own. Ends any expansions that are used up.
bool is_reading_source(Preprocessor *pp);
// If a name is a macro here, starts to expand it and returns true. One that comes to a single
// token may be replaced in `token` instead.
bool expand_macro(Preprocessor *pp, Token *token);
Token read_expanded_token(Preprocessor *pp);

#endif
