// Advice on how to mend a shader, where that is the same in every language.
#ifndef SWZ_FRONT_MEND_H
#define SWZ_FRONT_MEND_H

#include "front/overload.h"
#include "front/parser.h"

// What to tell someone who brings a word from another language.
typedef struct Advice {
    const char *words; // parted by spaces
    const char *advice;
} Advice;

// NULL if the table has nothing to say.
const char *find_advice(const Advice *table, uint32_t count, const char *word);

// An expression of the source.
typedef struct Expressed {
    const Module *module; // that has the sources, and the arena for what is returned
    const TokenVector *tokens;
    const Ast *ast;
    NodeId node;
} Expressed;

// As it is written, or "..." if that is long or comes of a macro.
const char *quote_expression(Expressed expressed);

// How to make a `to`, which the language calls `to_name`, of an expression that is a `from`.
// NULL if there is no plain way.
const char *advise_conversion(Expressed expressed, const Type *from, const Type *to,
                              const char *to_name);

// The instance of a signature that the arguments were most likely meant for. `vague` has the
// scalars of literals, which say only whether they are floats.
Match nearest_match(const Signature *signature, const Pattern *parameters,
                    const Type *const *arguments, uint32_t count, uint32_t vague);

// For a syntax error at the parser's token: a slip that is the same in every language, or NULL.
const char *advise_on_syntax(const Parser *parser, const char *wanted);
// Adds to a syntax error at the parser's token, if brackets are out of balance or a ',' is missing.
void help_with_brackets(const Parser *parser, const char *wanted);

#endif
