// Lengths that are known only at run time, and views of buffers.
//
// A variable keeps a buffer as an array of words. A reference or a pointer to it is always a VIEW
// of those as bytes, which carries its size through calls.

#include "front/wgsl/check/checker.h"

static Value on_sizes(WgslChecker *checker, Op op, Value a, Value b) {
    return build_binary(&checker->builder, op, U32_TYPE, a, b);
}

const Type *wgsl_buffer_words(WgslChecker *checker, const Type *buffer) {
    Module *module = checker->module;
    Scalar word = checker->extensions & BIT(WGSL_EXTENSION_F16) ? SCALAR_U16 : SCALAR_U32;
    uint32_t word_size = scalar_bits(word) / 8;
    Value count = buffer->size ? on_sizes(checker, OP_DIVIDE, wgsl_array_count(checker, buffer),
                                          constant_u32(module, word_size))
                               : 0;
    Value size = 0;
    if (count && is_specialized(module, count))
        size = constant_operation(module, OP_COPY, 0, &count, 1, default_of(module, count));
    return array_type(module, scalar_type(word), buffer->length / word_size, size);
}

static Value build_view(WgslChecker *checker, const Type *type, Value place, Value offset,
                        Value size) {
    return build(&checker->builder, OP_VIEW, type, checker->unit->options.has_guards,
                 (Value[]){place, offset, size}, 3);
}

static Value runtime_length(WgslChecker *checker, Value place) {
    return build_unary(&checker->builder, OP_ARRAY_LENGTH, U32_TYPE, place);
}

Value wgsl_view_buffer(WgslChecker *checker, Value place, const Type *buffer) {
    const Type *whole = type_of(&checker->builder, place);
    Value size =
        buffer->length ? wgsl_array_count(checker, buffer) : runtime_length(checker, place);
    if (!buffer->length && !wgsl_is_buffer(whole))
        size = on_sizes(checker, OP_MULTIPLY, size,
                        constant_u32(checker->module, wgsl_layout(whole).stride));
    return build_view(checker, buffer, place, constant_u32(checker->module, 0), size);
}

// What the first argument points to, if it is an array of the right kind.
static const Type *pointed_array(WgslChecker *checker, const WgslCall *call, bool is_buffer) {
    const Type *pointer = call->arguments[0].type;
    const Type *type = pointer->kind == TYPE_PLACE ? pointer->element : ERROR_TYPE;
    if (is_buffer ? wgsl_is_buffer(type) : is_unsized_array(type) && !wgsl_is_buffer(type))
        return type;
    wgsl_error(checker, call->node, CODE_NO_OVERLOAD, "'%s' takes a pointer to %s, not '%s'",
               wgsl_text(checker, wgsl_node(checker, call->node)->token),
               is_buffer ? "a buffer" : "an array that is sized at run time",
               wgsl_type_name(checker, pointer));
    return NULL;
}

// The array that ends a type, where it starts, and the least that the type takes.
typedef struct ViewedLayout {
    uint32_t alignment;
    uint32_t array_offset;
    uint32_t stride; // 0 if the type has no such array
    int64_t least_size;
} ViewedLayout;

static ViewedLayout viewed_layout(const Type *type) {
    Layout whole = wgsl_layout(type);
    if (!(type->contains & CONTAINS_UNSIZED_ARRAY))
        return (ViewedLayout){whole.alignment, 0, 0, whole.size};
    const Member *last = type->kind == TYPE_STRUCT ? member_of(type, type->length - 1) : NULL;
    uint32_t offset = last ? last->attributes.numbers[SLOT_OFFSET] : 0;
    uint32_t stride = last ? wgsl_layout(last->type).stride : whole.stride;
    return (ViewedLayout){whole.alignment, offset, stride, (int64_t)offset + stride};
}

static const Type *viewed_type(WgslChecker *checker, const WgslCall *call) {
    const Type *type = wgsl_template_type(checker, call);
    bool wants_array = call->count == 3;
    const char *obstacle = NULL;
    if (!wgsl_is_plain(type) ||
        type->contains & (BIT(SCALAR_BOOL) | CONTAINS_ATOMIC | CONTAINS_SPECIALIZED_ARRAY))
        obstacle = "is made of numbers only, and is not sized by an override";
    else if (wants_array && !(type->contains & CONTAINS_UNSIZED_ARRAY))
        obstacle = "ends in an array that is sized at run time";
    if (obstacle && type != ERROR_TYPE)
        wgsl_error(checker, call->node, CODE_INVALID_TYPE,
                   "the type of this view must be one that %s, not '%s'", obstacle,
                   wgsl_type_name(checker, type));
    return obstacle ? NULL : type;
}

// An offset or a size. Gives its value if that is evaluated, else 0; or -1 if it is no integer.
static int64_t view_argument(WgslChecker *checker, WgslOperand *argument, const char *what) {
    if (!is_integer_scalar(argument->type)) {
        wgsl_error(checker, argument->node, CODE_NO_OVERLOAD, "%s must be an integer, not '%s'",
                   what, wgsl_type_name(checker, argument->type));
        return -1;
    }
    wgsl_concretize(checker, argument);
    if (!wgsl_check_range(checker, argument, 0, UINT32_MAX, what))
        argument->phase = PHASE_RUN_TIME; // so that it is the cause of no more faults
    argument->value = build_convert(&checker->builder, argument->value, SCALAR_U32);
    return wgsl_is_evaluated(checker, argument) ? integer_of(checker->module, argument->value) : 0;
}

// Reports if the buffer behind a pointer is known to be smaller, and else leaves that to callers.
static bool reach_into_buffer(WgslChecker *checker, const WgslOperand *pointer, int64_t bytes,
                              Phase phase, NodeId node) {
    const Type *buffer = pointer->type->element;
    bool is_sized = buffer->length && is_known(checker->module, wgsl_array_count(checker, buffer));
    if (bytes > (is_sized ? buffer->length : UINT32_MAX)) {
        wgsl_fault(checker, later_phase(phase, buffer->size ? PHASE_OVERRIDE : PHASE_CONST), node,
                   CODE_ARGUMENT, "a view needs %lld bytes of this, which is more than '%s' has",
                   (long long)bytes, wgsl_type_name(checker, buffer));
        return false;
    }
    if (phase == PHASE_CONST && !buffer->length)
        pointer->root->viewed_bytes = max_u32(pointer->root->viewed_bytes, (uint32_t)bytes);
    return true;
}

void wgsl_check_buffer_argument(WgslChecker *checker, const WgslOperand *argument,
                                uint32_t viewed_bytes) {
    if (viewed_bytes && argument->type->kind == TYPE_PLACE &&
        wgsl_is_buffer(argument->type->element))
        reach_into_buffer(checker, argument, viewed_bytes, PHASE_CONST, argument->node);
}

// `numbers` are the offset and the size. Each counts from its own phase on.
static void check_view_fits(WgslChecker *checker, const WgslCall *call, const int64_t numbers[2],
                            int64_t least_size) {
    for (Phase phase = PHASE_CONST; phase < PHASE_RUN_TIME; phase++) {
        int64_t offset = call->arguments[1].phase <= phase ? numbers[0] : 0;
        int64_t size = call->count == 3 && call->arguments[2].phase <= phase ? numbers[1] : 0;
        int64_t end = offset + (size > least_size ? size : least_size);
        if (!reach_into_buffer(checker, &call->arguments[0], end, phase, call->node))
            return;
    }
}

static void check_view_size(WgslChecker *checker, const WgslOperand *size, int64_t bytes,
                            ViewedLayout layout) {
    if (!wgsl_is_evaluated(checker, size))
        return;
    if (bytes < layout.least_size)
        wgsl_fault(checker, size->phase, size->node, CODE_ARGUMENT,
                   "the size must be at least %lld, not %lld", (long long)layout.least_size,
                   (long long)bytes);
    else if ((bytes - layout.array_offset) % layout.stride)
        wgsl_fault(checker, size->phase, size->node, CODE_ARGUMENT,
                   "a size of %lld ends within an element, each of which takes %u bytes",
                   (long long)bytes, layout.stride);
}

static Value lower_view(WgslChecker *checker, WgslCall *call) {
    WgslOperand arguments[3] = {0};
    if (!wgsl_has_arguments(checker, call, call->function->immediate))
        return wgsl_refuse(call);
    memcpy(arguments, call->arguments, call->count * sizeof *arguments);
    WgslCall own = *call; // reading the template list may move the arguments
    own.arguments = arguments;
    const Type *buffer = pointed_array(checker, &own, true);
    const Type *type = buffer ? viewed_type(checker, &own) : NULL;
    int64_t numbers[2] = {type ? view_argument(checker, &arguments[1], "the offset") : -1};
    if (numbers[0] >= 0 && call->count == 3)
        numbers[1] = view_argument(checker, &arguments[2], "the size");
    if (numbers[0] < 0 || numbers[1] < 0)
        return wgsl_refuse(call);

    ViewedLayout layout = viewed_layout(type);
    if (numbers[0] % layout.alignment)
        wgsl_fault(checker, arguments[1].phase, arguments[1].node, CODE_ARGUMENT,
                   "the offset of '%s' must be a multiple of %u, not %lld",
                   wgsl_type_name(checker, type), layout.alignment, (long long)numbers[0]);
    if (call->count == 3)
        check_view_size(checker, &arguments[2], numbers[1], layout);
    check_view_fits(checker, &own, numbers, layout.least_size);

    Value offset = arguments[1].value;
    if (!checker->unit->options.is_for_wgsl)
        offset = on_sizes(checker, OP_BIT_AND, offset,
                          constant_u32(checker->module, 0 - layout.alignment));
    Value length = buffer->length ? wgsl_array_count(checker, buffer)
                                  : runtime_length(checker, arguments[0].value);
    Value size = on_sizes(checker, OP_SUBTRACT, length, on_sizes(checker, OP_MIN, offset, length));
    if (call->count == 3)
        size = checker->unit->options.is_for_wgsl
                   ? arguments[2].value
                   : on_sizes(checker, OP_MIN, size, arguments[2].value);
    call->result = place_type(checker->module, type, arguments[0].type->length);
    call->outcome->root = arguments[0].root;
    call->outcome->form = WGSL_IS_PART;
    return build_view(checker, type, arguments[0].value, offset, size);
}

Value wgsl_lower_buffer(WgslChecker *checker, WgslCall *call) {
    if (call->function->lowering == WGSL_LOWER_VIEW)
        return lower_view(checker, call);
    if (!wgsl_has_arguments(checker, call, 1) ||
        !pointed_array(checker, call, call->function->lowering == WGSL_LOWER_BUFFER_LENGTH))
        return wgsl_refuse(call);
    const Type *array = call->arguments[0].type->element;
    call->result = U32_TYPE;
    return array->length ? wgsl_array_count(checker, array)
                         : runtime_length(checker, call->arguments[0].value);
}
