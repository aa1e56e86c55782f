// Fills the header cache, and reads from it.

#include "front/glsl/preprocess/lexer.h"

// Something to learn, and where in a map it goes.
typedef struct Lesson {
    uint64_t key;
    const SourceText *text;
    const Lexer *lexer;
    uint32_t number; // of a header, or the end of a branch
} Lesson;

// All that takes memory runs under this. Each step makes what it adds known only at its end, so
// that running out leaves the rest sound. Returns whether the step got there.
NO_INLINE static bool try_to_learn(HeaderCache *cache, void (*learn)(HeaderCache *, const Lesson *),
                                   const Lesson *lesson) {
    if (cache->is_full)
        return false;
    jmp_buf escape;
    cache->arena.escape = &escape;
    if (setjmp(escape) == 0)
        learn(cache, lesson);
    else
        cache->is_full = true;
    cache->arena.escape = NULL;
    return !cache->is_full;
}

// Texts

static uint64_t header_key(const SourceText *text) {
    uint64_t state = 0;
    size_t length = strlen(text->name);
    size_t i = 0;
    for (; i + 8 <= length; i += 8)
        state = hash_add(state, load_eight_bytes(text->name + i));
    for (; i < length; i++)
        state = hash_add(state, (unsigned char)text->name[i]);
    return (uint64_t)hash_finish(state) << 32 | text->size;
}

static void note_header(HeaderCache *cache, const Lesson *lesson) {
    VECTOR_PUSH(&cache->arena, &cache->headers, (Header){.first_call = cache->call});
    map_add(&cache->arena, &cache->headers_by_key, lesson->key, cache->headers.count);
}

static void copy_header(HeaderCache *cache, const Lesson *lesson) {
    cache->headers.items[lesson->number - 1].text =
        copy_with_padding(&cache->arena, lesson->text->text, lesson->text->size);
}

uint32_t find_header(HeaderCache *cache, SourceText *text) {
    if (text->size == 0 || text->size > HEADER_CACHE_BYTES / 4)
        return 0;
    Lesson lesson = {.key = header_key(text), .text = text};
    lesson.number = map_get(&cache->headers_by_key, lesson.key);
    if (!lesson.number) {
        try_to_learn(cache, note_header, &lesson);
        return 0;
    }
    const Header *header = &cache->headers.items[lesson.number - 1];
    if (!header->text) {
        if (header->first_call == cache->call || !try_to_learn(cache, copy_header, &lesson))
            return 0;
    } else if (memcmp(header->text, text->text, text->size) != 0) {
        // It was edited. That is rare enough to start afresh, from the next call on.
        cache->is_full = true;
        return 0;
    }
    text->text = header->text;
    text->is_padded = true;
    return lesson.number;
}

// Facts

typedef enum Question {
    TOKENS_OF_TEXT,
    TOKENS_OF_DIRECTIVE,
    END_OF_BRANCH,
} Question;

static uint64_t fact_key(const Lexer *lexer, const char *at, Question question, uint32_t flags) {
    static_assert(HEADER_CACHE_BYTES <= 1 << 24, "an offset fits 24 bits");
    return (uint64_t)lexer->header << 32 | (uint32_t)(at - lexer->text) << 8 | question << 4 |
           flags;
}

// Facts lie in the order in which they were learnt, and are mostly needed in that order again.
static ALWAYS_INLINE const HeaderFact *find_fact(HeaderCache *cache, uint64_t key) {
    uint32_t index = cache->next_fact;
    if (index >= cache->facts.count || cache->facts.items[index].key != key) {
        uint32_t number = map_get(&cache->facts_by_key, key);
        if (!number)
            return NULL;
        index = number - 1;
    }
    cache->next_fact = index + 1;
    return &cache->facts.items[index];
}

static void add_fact(HeaderCache *cache, HeaderFact fact) {
    VECTOR_PUSH(&cache->arena, &cache->facts, fact);
    map_add(&cache->arena, &cache->facts_by_key, fact.key, cache->facts.count);
}

// The lexer has more to do for these than to move past them, or their lengths may be cut short.
static bool is_beyond_recall(TokenKind kind) {
    return kind == TOKEN_END || kind == TOKEN_NEWLINE || kind == TOKEN_STRING ||
           kind == TOKEN_INVALID;
}

// Gives all of the cache's names room in the vectors that go with them.
static void cover_names(HeaderCache *cache) {
    uint32_t count = cache->names.entries.count;
    VECTOR_RESERVE(&cache->arena, &cache->adopted, count - cache->adopted.count);
    while (cache->links.count < count) {
        const NameEntry *entry = name_entry(&cache->names, cache->links.count);
        VECTOR_PUSH(&cache->arena, &cache->links,
                    (NameLink){.hash = name_hash(entry->text, entry->length)});
    }
}

static void learn_run(HeaderCache *cache, const Lesson *lesson) {
    Arena *arena = &cache->arena;
    if (!cache->names.arena) {
        names_init(&cache->names, arena, lesson->lexer->names->find_word, 512);
        cache->names.plain_token = lesson->lexer->names->plain_token;
    }
    Lexer lexer = *lesson->lexer;
    lexer.names = &cache->names;
    lexer.start = 0;
    TokenVector *tokens = &cache->scratch;
    tokens->count = 0;
    for (Token token = lex(&lexer); !is_beyond_recall(token.kind); token = lex(&lexer)) {
        VECTOR_PUSH(arena, tokens, token);
        if (token.kind == TOKEN_HASH && !lexer.in_directive)
            break;
    }
    cover_names(cache);
    const Token *kept = arena_copy(arena, tokens->items, tokens->count * sizeof *kept);
    add_fact(cache, (HeaderFact){.key = lesson->key, .tokens = kept, .count = tokens->count});
}

void recall_tokens(Lexer *lexer) {
    if (!lexer->header)
        return;
    assert(!lexer->recalled_count);
    HeaderCache *cache = lexer->cache;
    Question question = lexer->in_directive ? TOKENS_OF_DIRECTIVE : TOKENS_OF_TEXT;
    uint64_t key = fact_key(lexer, lexer->at, question, lexer->flags);
    const HeaderFact *fact = find_fact(cache, key);
    if (!fact) {
        if (!try_to_learn(cache, learn_run, &(Lesson){.key = key, .lexer = lexer}))
            return;
        fact = &VECTOR_LAST(&cache->facts);
    }
    lexer->recalled = fact->tokens;
    lexer->recalled_count = fact->count;
}

Name adopt_recalled_name(Lexer *lexer, Name cached) {
    HeaderCache *cache = lexer->cache;
    NameLink *link = &cache->links.items[cached];
    link->in_unit = intern_entry(lexer->names, name_entry(&cache->names, cached), link->hash);
    cache->adopted.items[cache->adopted.count++] = cached;
    return link->in_unit;
}

bool recall_branch_end(Lexer *lexer) {
    if (!lexer->header)
        return false;
    const HeaderFact *fact = find_fact(lexer->cache, fact_key(lexer, lexer->at, END_OF_BRANCH, 0));
    if (!fact)
        return false;
    lexer->at = lexer->text + fact->branch_end;
    lexer->recalled_count = 0;
    return true;
}

static void learn_branch_end(HeaderCache *cache, const Lesson *lesson) {
    add_fact(cache, (HeaderFact){.key = lesson->key, .branch_end = lesson->number});
}

void remember_branch_end(const Lexer *lexer, const char *start, const char *end) {
    if (!lexer->header)
        return;
    Lesson lesson = {.key = fact_key(lexer, start, END_OF_BRANCH, 0),
                     .number = (uint32_t)(end - lexer->text)};
    try_to_learn(lexer->cache, learn_branch_end, &lesson);
}
