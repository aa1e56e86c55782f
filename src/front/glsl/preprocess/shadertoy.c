// A shader from Shadertoy has no '#version' and no 'main'. It defines 'mainImage', and the site
// puts its inputs before it and a 'main' after it. So does this.

#include "base/text.h"
#include "front/glsl/preprocess/preprocessor.h"

static const struct {
    char type[10];
    char name[19];
    char size[4];
} SHADERTOY_INPUTS[] = {
    {"vec3", "iResolution", ""},
    {"float", "iTime", ""},
    {"vec4", "iMouse", ""},
    {"vec4", "iDate", ""},
    {"float", "iTimeDelta", ""},
    {"float", "iFrameRate", ""},
    {"int", "iFrame", ""},
    {"float", "iSampleRate", ""},
    {"vec3", "iChannelResolution", "[4]"},
    {"float", "iChannelTime", "[4]"},
    {"sampler2D", "iChannel0", ""},
    {"sampler2D", "iChannel1", ""},
    {"sampler2D", "iChannel2", ""},
    {"sampler2D", "iChannel3", ""},
};

static const char SHADERTOY_PROLOGUE[] = "#define HW_PERFORMANCE 1\n"
                                         "precision highp float;\n"
                                         "precision highp int;\n"
                                         "precision highp sampler2D;\n"
                                         "precision highp sampler3D;\n"
                                         "precision highp samplerCube;\n"
                                         "out vec4 shadertoy_output;\n";

// 'mainImage' may be a macro.
static const char SHADERTOY_EPILOGUE[] = "void main() {\n"
                                         "    vec4 shadertoy_color;\n"
                                         "    mainImage(shadertoy_color, gl_FragCoord.xy);\n"
                                         "    shadertoy_output = shadertoy_color;\n"
                                         "}\n";

// Macros aren't known yet, so what stands within a conditional doesn't count against it.
bool detect_shadertoy(Preprocessor *pp, Lexer lexer) {
    if (!strstr(lexer.text, "mainImage"))
        return false;
    Shadertoy found = {0};
    uint32_t depth = 0;
    bool is_in_uniform = false;
    for (Token before = {0}, token = lex(&lexer); token.kind != TOKEN_END;
         before = token, token = lex(&lexer)) {
        is_in_uniform &= token.kind != TOKEN_SEMICOLON;
        const char *name = token.kind == TOKEN_NAME ? name_text(pp->names, token.name) : "";
        if (before.kind == TOKEN_HASH) {
            depth += name[0] == 'i' && name[1] == 'f';
            depth -= depth && strcmp(name, "endif") == 0;
        } else if (strcmp(name, "mainImage") == 0 && !found.main_image.position) {
            found.main_image = token;
        } else if (depth == 0 && strcmp(name, "main") == 0 && before.kind == TOKEN_NAME &&
                   strcmp(name_text(pp->names, before.name), "void") == 0) {
            return false;
        }
        is_in_uniform |= depth == 0 && strcmp(name, "uniform") == 0;
        for (uint32_t i = 0; is_in_uniform && i < COUNT_OF(SHADERTOY_INPUTS); i++)
            found.declared_inputs |= strcmp(name, SHADERTOY_INPUTS[i].name) == 0 ? BIT(i) : 0;
    }
    pp->shadertoy = found;
    return found.main_image.position != 0;
}

static void open_shadertoy_text(Preprocessor *pp, const char *text) {
    open_source(pp, (SourceText){"<shadertoy>", text, strlen(text), false},
                &pp->shadertoy.main_image);
}

void open_shadertoy_prologue(Preprocessor *pp) {
    Text text = text_create(pp->arena);
    text_append(&text, SHADERTOY_PROLOGUE);
    for (uint32_t i = 0; i < COUNT_OF(SHADERTOY_INPUTS); i++) {
        if (!(pp->shadertoy.declared_inputs >> i & 1))
            text_format(&text, "uniform %s %s%s;\n", SHADERTOY_INPUTS[i].type,
                        SHADERTOY_INPUTS[i].name, SHADERTOY_INPUTS[i].size);
    }
    open_shadertoy_text(pp, text_string(&text));
}

// Whether the tokens before the end are whole declarations, as far as their brackets tell.
static bool ends_between_declarations(const TokenVector *tokens) {
    int64_t open = 0;
    for (uint32_t i = 0; i < tokens->count; i++)
        open += (tokens->items[i].kind == TOKEN_OPEN_BRACE) -
                (tokens->items[i].kind == TOKEN_CLOSE_BRACE);
    TokenKind last = tokens->items[tokens->count - 2].kind;
    return open == 0 && (last == TOKEN_CLOSE_BRACE || last == TOKEN_SEMICOLON);
}

// Whatever is wrong in 'main' is the fault of 'mainImage', so its tokens are said to be there.
void read_shadertoy_epilogue(Preprocessor *pp) {
    TokenVector *tokens = &pp->unit->tokens;
    if (!ends_between_declarations(tokens))
        return;
    uint32_t first = --tokens->count;
    open_shadertoy_text(pp, SHADERTOY_EPILOGUE);
    read_all_tokens(pp);
    for (uint32_t i = first; i + 1 < tokens->count; i++) {
        tokens->items[i].position = pp->shadertoy.main_image.position;
        tokens->items[i].length = pp->shadertoy.main_image.length;
    }
}
