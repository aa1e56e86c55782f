// Address spaces, and what each can hold.

#include "front/wgsl/check/checker.h"

WgslSpace wgsl_read_space(WgslChecker *checker, NodeId space, NodeId access) {
    int named = wgsl_enumerant(checker, space, WGSL_WORD_SPACE);
    bool is_mutable = named == SPACE_FUNCTION || named == SPACE_PRIVATE || named == SPACE_WORKGROUP;
    int mode = is_mutable ? ACCESS_READ_WRITE : ACCESS_READ;
    if (access)
        mode = wgsl_enumerant(checker, access, WGSL_WORD_ACCESS);
    if (named < 0 || mode < 0)
        return (WgslSpace){0};
    if (access && named != SPACE_STORAGE)
        wgsl_error(checker, access, CODE_QUALIFIER,
                   "only the 'storage' address space takes an access mode");
    else if (mode == ACCESS_WRITE)
        wgsl_error(checker, access, CODE_QUALIFIER,
                   "storage is 'read' or 'read_write', never only 'write'");
    else
        return (WgslSpace){(Space)named, (uint32_t)mode};
    return (WgslSpace){0};
}

// Browsers refuse a longer array outside storage buffers.
enum {
    LONGEST_ARRAY_OUTSIDE_STORAGE = 65535
};

static bool has_too_long_array(const Type *type) {
    return wgsl_layout(type).size > LONGEST_ARRAY_OUTSIDE_STORAGE && !wgsl_is_buffer(type) &&
           has_array_longer_than(type, LONGEST_ARRAY_OUTSIDE_STORAGE);
}

// Why an address space cannot hold a type, or NULL.
static const char *storage_obstacle(const Type *type, WgslSpace where, bool is_pointer) {
    Space space = where.space;
    bool is_shared_with_host =
        space == SPACE_UNIFORM || space == SPACE_STORAGE || space == SPACE_PUSH_CONSTANT;
    bool holds_buffers =
        space == SPACE_UNIFORM || space == SPACE_STORAGE || space == SPACE_WORKGROUP;
    if (wgsl_is_handle(type))
        return "a texture or a sampler is declared at module scope, without an address space";
    if (wgsl_is_buffer(type) ? !holds_buffers : !wgsl_is_plain(type))
        return wgsl_is_buffer(type) ? "a buffer is in 'storage', 'uniform' or 'workgroup'"
                                    : "a pointer can be named with 'let', but not stored";
    if (is_shared_with_host && type->contains & BIT(SCALAR_BOOL))
        return "a 'bool' has no layout that the host could share; use 'u32'";
    if (type->contains & CONTAINS_ATOMIC && space != SPACE_WORKGROUP &&
        (space != SPACE_STORAGE || where.access != ACCESS_READ_WRITE))
        return "atomics are in '<workgroup>' or in '<storage, read_write>'";
    if (type->contains & CONTAINS_UNSIZED_ARRAY && space != SPACE_STORAGE &&
        !(is_pointer && holds_buffers))
        return "only 'storage' holds what is sized at run time";
    if (type->contains & CONTAINS_SPECIALIZED_ARRAY && space != SPACE_WORKGROUP)
        return "only 'workgroup' holds what an override sizes";
    if (type->contains & CONTAINS_ARRAY && space == SPACE_PUSH_CONSTANT)
        return "immediate data has no arrays";
    if (type->contains & CONTAINS_ARRAY && space != SPACE_STORAGE && has_too_long_array(type))
        return "only 'storage' holds an array of more than 65535 elements";
    return NULL;
}

bool wgsl_check_storable(WgslChecker *checker, NodeId node, const Type *type, WgslSpace space,
                         bool is_pointer) {
    if (type == ERROR_TYPE)
        return false;
    const char *obstacle = storage_obstacle(type, space, is_pointer);
    if (!obstacle)
        return true;
    wgsl_error(checker, node, CODE_INVALID_TYPE, "'%s' cannot be in the '%s' address space",
               wgsl_type_name(checker, type), wgsl_enumerant_name(WGSL_WORD_SPACE, space.space));
    report_advice(checker->diagnostics, obstacle);
    return false;
}
