// What a context remembers of included text, so that the shaders that share it need not each scan
// it: its tokens, and where its branches end.
//
// Only facts about the bytes are kept, which no macro, version or option can change, and they are
// used only for a text that equals the kept copy byte for byte. Every directive still runs, and all
// later phases see the same tokens. A full cache, or one without memory, just learns no more.
// GLSL's preprocess/recall.c fills it.
#ifndef SWZ_FRONT_HEADER_CACHE_H
#define SWZ_FRONT_HEADER_CACHE_H

#include "front/token.h"

enum {
    HEADER_CACHE_BYTES = 16 << 20
};

typedef struct Header {
    const char *text; // padded; NULL while only one call has included it
    uint32_t first_call;
} Header;

// What is known of one place in a header: the tokens from there on, or where its branch ends.
typedef struct HeaderFact {
    uint64_t key;
    const Token *tokens; // their positions are offsets, and their names the cache's
    uint32_t count;
    uint32_t branch_end; // the offset after the '#'
} HeaderFact;

typedef struct NameLink {
    Name in_unit; // what the unit at hand calls it, or 0
    uint32_t hash;
} NameLink;

typedef struct HeaderCache {
    Arena arena;
    bool is_full;
    uint32_t call; // counts them

    VECTOR(Header) headers;
    Map headers_by_key; // by name and size: one more than the index
    VECTOR(HeaderFact) facts;
    Map facts_by_key;   // likewise
    uint32_t next_fact; // the index after that of the latest to be used
    Names names;
    TokenVector scratch;

    VECTOR(NameLink) links; // for each of `names`
    U32Vector adopted;      // those that the unit at hand has met
} HeaderCache;

HeaderCache header_cache_create(Allocator allocator);
// Releases its memory. It may be used again.
void header_cache_clear(HeaderCache *cache);
// Must come before each call of the API that uses it.
void header_cache_begin_call(HeaderCache *cache);
// Must come before each unit, since that may have other names.
void header_cache_begin_unit(HeaderCache *cache);

#endif
