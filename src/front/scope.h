// Nested scopes. What a name means hangs off its interned entry, so looking it up costs nothing.
#ifndef SWZ_FRONT_SCOPE_H
#define SWZ_FRONT_SCOPE_H

#include "base/names.h"

// The first member of each language's symbol.
typedef struct Binding {
    struct Binding *shadowed;
    Name name;
    uint32_t depth; // of its scope; 0 for what the language predeclares
} Binding;

typedef struct Scopes {
    Names *names;
    VECTOR(Binding *) bindings;
    uint32_t depth;
} Scopes;

static inline Binding *scope_find(const Scopes *scopes, Name name) {
    return name_entry(scopes->names, name)->binding;
}

static inline void scope_enter(Scopes *scopes) {
    scopes->depth++;
}

static inline void scope_leave(Scopes *scopes) {
    while (scopes->bindings.count && VECTOR_LAST(&scopes->bindings)->depth == scopes->depth) {
        const Binding *binding = scopes->bindings.items[--scopes->bindings.count];
        name_entry(scopes->names, binding->name)->binding = binding->shadowed;
    }
    scopes->depth--;
}

// Binds a name in the innermost scope, hiding what it meant before.
static inline void scope_bind(Scopes *scopes, Binding *binding, Name name) {
    NameEntry *entry = name_entry(scopes->names, name);
    *binding = (Binding){entry->binding, name, scopes->depth};
    entry->binding = binding;
    VECTOR_PUSH(scopes->names->arena, &scopes->bindings, binding);
}

// Binds a name for good, as the language's own. Nothing may be hiding it.
static inline void scope_predeclare(Scopes *scopes, Binding *binding, Name name) {
    *binding = (Binding){NULL, name, 0};
    name_entry(scopes->names, name)->binding = binding;
}

#endif
