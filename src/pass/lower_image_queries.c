#include "pass/lower_image_queries.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/replace.h"
#include "pass/specialize_places.h"

typedef struct QueryLowering {
    Module *module;
    LackingQueries lacking;
    LoweringTarget target;
    Type *block_type;
    Value block;
    VECTOR(Member) members;
    Map member_places; // by image and query: one more than the member's index
} QueryLowering;

static bool lacks_query(const LackingQueries *lacking, Op op) {
    return op == OP_IMAGE_LEVELS    ? lacking->levels
           : op == OP_IMAGE_SAMPLES ? lacking->samples
                                    : (op == OP_IMAGE_SIZE || op == OP_FETCH) && lacking->texels;
}

static bool is_lacking_query(void *state, const Function *function,
                             const Instruction *instruction) {
    (void)function;
    return lacks_query(&((const QueryLowering *)state)->lacking, instruction->op);
}

static _Noreturn void refuse_query(const QueryLowering *lowering, Position position,
                                   const char *what) {
    refuse_in_target(lowering->target.diagnostics, position, lowering->target.name, what);
}

static uint32_t measure_member(QueryLowering *lowering, Value image, Op op, uint32_t rows) {
    static const char suffixes[][10] = {"_size", "_levels", "_samples"};
    Module *module = lowering->module;
    uint64_t key = (uint64_t)image << 32 | op;
    if (map_get(&lowering->member_places, key))
        return map_get(&lowering->member_places, key) - 1;
    const Global *global = global_at(module, image);
    if (lowering->members.count == MAX_STRUCT_MEMBERS)
        refuse_query(lowering, global->position, "room for the sizes of so many images");
    const char *name = name_text(&module->names, global->name);
    Member member = {.type = with_innermost(module, global->type, vector_type(SCALAR_I32, rows)),
                     .name = joined_name(module, name, suffixes[op - OP_IMAGE_SIZE], "")};
    VECTOR_PUSH(module->arena, &lowering->members, member);
    map_add(module->arena, &lowering->member_places, key, lowering->members.count);
    return lowering->members.count - 1;
}

// In the shape and scalar of `type`.
static Value load_measure(QueryLowering *lowering, Rewriter *rewriter, Value old_image, Op op,
                          const Type *type) {
    Module *module = lowering->module;
    Builder *builder = &rewriter->builder;
    Value image = root_of_place(&rewriter->old, old_image);
    if (without_arrays(type_of(builder, image))->kind != TYPE_IMAGE)
        refuse_query(lowering, builder->position, "way to measure an image within a struct");
    if (!lowering->block) {
        lowering->block_type =
            struct_type_create(module, intern_string(&module->names, "Measures"));
        lowering->block_type->structure->is_block = true;
        lowering->block = add_global(
            module,
            &(Global){.type = lowering->block_type, .space = SPACE_UNIFORM, .is_plain = true});
    }
    uint32_t index = measure_member(lowering, image, op, type->rows);
    Value member =
        build(builder, OP_MEMBER, lowering->members.items[index].type, index, &lowering->block, 1);
    Value place = rebuild_elements(rewriter, old_image, member);
    return build_convert(builder, build_load(builder, place), type->scalar);
}

static Value sample_texel(QueryLowering *lowering, Rewriter *rewriter, const Instruction *fetch) {
    enum {
        LOWEST_BIAS = -16 // which gives level 0 where no level can be named
    };
    Module *module = lowering->module;
    Builder *builder = &rewriter->builder;
    Value at = build_convert(builder, rewritten_operand(rewriter, fetch, 1), SCALAR_F32);
    const Type *type = type_of(builder, at);
    Value half = build_splat(builder, constant_number(module, SCALAR_F32, 0.5), type);
    at = build_binary(builder, OP_ADD, type, at, half);
    Value size = load_measure(lowering, rewriter, fetch->operands[0], OP_IMAGE_SIZE, type);
    bool has_bias = module->entry_points.items[0].stage == STAGE_FRAGMENT;
    Value operands[3] = {rewritten_operand(rewriter, fetch, 0),
                         build_binary(builder, OP_DIVIDE, type, at, size)};
    operands[2] = constant_number(module, SCALAR_F32, has_bias ? LOWEST_BIAS : 0);
    return build(builder, OP_SAMPLE, fetch->type, has_bias ? IMAGE_BIAS : IMAGE_LOD, operands, 3);
}

static Value replace_query(void *state, Rewriter *rewriter, Value old) {
    QueryLowering *lowering = state;
    const Module *module = lowering->module;
    const Instruction *query = &rewriter->old.code.items[old];
    bool is_fetch = query->op == OP_FETCH;
    Value last = rewritten_operand(rewriter, query, query->count - 1u);
    if (is_fetch && query->immediate != IMAGE_LOD)
        refuse_query(lowering, query->position, "way to fetch a texel of this kind");
    if (query->count > 1 && !(is_known(module, last) && integer_of(module, last) == 0))
        refuse_query(lowering, query->position,
                     "way to fetch from or measure a level other than 0");
    return is_fetch ? sample_texel(lowering, rewriter, query)
                    : load_measure(lowering, rewriter, query->operands[0], query->op, query->type);
}

void lower_image_queries(Module *module, LackingQueries lacking, LoweringTarget target) {
    bool has_any = false;
    for (Op op = OP_FETCH; op <= OP_IMAGE_SAMPLES; op++)
        has_any |= module_uses(module, op) && lacks_query(&lacking, op);
    if (!has_any)
        return;
    specialize_places(module, (PlaceChoice){.spaces = BIT(SPACE_RESOURCE)}, target.diagnostics);
    QueryLowering lowering = {.module = module, .lacking = lacking, .target = target};
    replace_instructions(module, (Replacement){&lowering, is_lacking_query, replace_query});
    if (lowering.block)
        struct_type_define(lowering.block_type, lowering.members.items, lowering.members.count);
}
