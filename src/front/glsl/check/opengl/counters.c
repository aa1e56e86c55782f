// Atomic counters: where each lies in the buffer that it is bound to.

#include "front/glsl/check/opengl/opengl.h"

enum {
    COUNTER_BYTES = 4
};

static CounterBuffer *counter_buffer(Checker *checker, uint32_t binding) {
    uint32_t index = map_get(&checker->counter_buffer_index, binding);
    if (!index) {
        VECTOR_PUSH(checker->arena, &checker->counter_buffers, (CounterBuffer){0});
        index = checker->counter_buffers.count;
        map_add(checker->arena, &checker->counter_buffer_index, binding, index);
    }
    return &checker->counter_buffers.items[index - 1];
}

// Checks the layout of a declaration. Returns the buffer that it names, or NULL after an error.
static CounterBuffer *check_counter_layout(Checker *checker, const Qualifiers *qualifiers) {
    if (qualifiers->has_faulty_layout)
        return NULL;
    if (!has_key(qualifiers, KEY_BINDING)) {
        error_at(checker, qualifiers->token, CODE_MISSING_LAYOUT,
                 "an atomic counter needs a binding");
        HELP(checker, "put 'layout(binding = 0)' before it");
    } else if (under(checker, UNDER_OPENGL) &&
               qualifiers->values[KEY_BINDING] >=
                   limit_of(checker, LIMIT_MaxAtomicCounterBindings)) {
        error_at(checker, qualifiers->tokens[KEY_BINDING], CODE_LIMIT,
                 "an atomic counter's binding must be below gl_MaxAtomicCounterBindings, %u",
                 limit_of(checker, LIMIT_MaxAtomicCounterBindings));
    } else if (key_or(qualifiers, KEY_OFFSET, 0) % COUNTER_BYTES) {
        error_at(checker, qualifiers->tokens[KEY_OFFSET], CODE_LAYOUT,
                 "an atomic counter's offset must be a multiple of %d", COUNTER_BYTES);
    } else if (has_key(qualifiers, KEY_LOCATION)) {
        error_at(checker, qualifiers->tokens[KEY_LOCATION], CODE_LAYOUT,
                 "an atomic counter has no location");
    } else {
        return counter_buffer(checker, qualifiers->values[KEY_BINDING]);
    }
    return NULL;
}

void begin_counters(Checker *checker, Qualifiers *qualifiers) {
    CounterBuffer *buffer = check_counter_layout(checker, qualifiers);
    if (buffer)
        buffer->next_offset = key_or(qualifiers, KEY_OFFSET, buffer->next_offset);
    else
        qualifiers->has_faulty_layout = true;
}

// How many bytes the counters of a type take, or UINT32_MAX if more.
static uint32_t counter_bytes(const Type *type) {
    uint64_t size = COUNTER_BYTES;
    for (; type->kind == TYPE_ARRAY && size < UINT32_MAX; type = type->element)
        size *= type->length;
    return saturate_u32(size);
}

void place_counter(Checker *checker, Global *global, uint32_t token) {
    CounterBuffer *buffer = counter_buffer(checker, global->attributes.numbers[SLOT_BINDING]);
    uint32_t start = buffer->next_offset;
    uint32_t size = counter_bytes(global->type);
    if (size == 0) {
        if (!(global->type->element->contains & CONTAINS_UNSIZED_ARRAY) && !checker->language.is_es)
            error_at(checker, token, CODE_ARRAY_SIZE, "an array of atomic counters needs a size");
        return;
    }
    if ((uint64_t)start + size > limit_of(checker, LIMIT_MaxAtomicCounterBufferSize)) {
        error_at(checker, token, CODE_LIMIT, "'%s' reaches past gl_MaxAtomicCounterBufferSize, %u",
                 text_at(checker, token), limit_of(checker, LIMIT_MaxAtomicCounterBufferSize));
        return;
    }
    set_slot(&global->attributes, SLOT_OFFSET, start);
    buffer->next_offset = start + size;
    for (uint32_t offset = start; offset < start + size; offset += COUNTER_BYTES) {
        uint32_t earlier = map_claim(checker->arena, &buffer->tokens, offset, token);
        if (earlier) {
            error_at(checker, token, CODE_OVERLAP, "offset %u of this binding is already taken",
                     offset);
            note_at(checker, earlier, "this counter has it");
            return;
        }
    }
}
