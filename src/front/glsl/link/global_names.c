// Finds a name that stands for different things in two units or stages.

#include "front/glsl/link/linker.h"

typedef struct NameClaim {
    Declared declared;
    const Global *global;
} NameClaim;

static const char *describe_owner(const NameClaim *claim) {
    const Checker *checker = claim->declared.checker;
    const Type *inner = without_arrays(claim->global->type);
    if (!is_block(inner))
        return "a variable";
    return format_string(checker->arena, "a member of '%s'",
                         name_text(checker->names, inner->structure->name));
}

static void claim_global_name(GlobalNames *names, NameClaim claim) {
    Arena *arena = claim.declared.checker->arena;
    uint32_t owner = map_get(&names->owners, claim.declared.name);
    if (!owner) {
        VECTOR_PUSH(arena, &names->claims, claim);
        map_add(arena, &names->owners, claim.declared.name, names->claims.count);
        return;
    }
    const NameClaim *earlier = &names->claims.items[owner - 1];
    if (linkage_key(earlier->global) != linkage_key(claim.global))
        report_mismatch(&earlier->declared, &claim.declared,
                        format_string(arena, "is %s", describe_owner(&claim)),
                        describe_owner(earlier));
}

void claim_global_names(GlobalNames *names, Checker *checker, Global *global) {
    if (global->attributes.built_in || is_built_in_block(global))
        return;
    Declared whole = declared_global(checker, global);
    const Type *inner = without_arrays(global->type);
    if (!is_block(inner))
        claim_global_name(names, (NameClaim){whole, global});
    for (uint32_t i = 0; is_block(inner) && !global->name && i < inner->length; i++)
        claim_global_name(names, (NameClaim){declared_member_of(&whole, inner, i), global});
}
