// The listing of -q: a program's interface in the terms of OpenGL's queries.

#include "glslang.h"

#include <stdlib.h>
#include <string.h>

enum {
    GL_IMAGE_1D = 0x904C,
    GL_UNSIGNED_INT_ATOMIC_COUNTER = 0x92DB,
    IMAGE_SHAPE_COUNT = 11,
    NO_NUMBER = -1,
};

// OpenGL's numbers for types

static unsigned number_type_code(const swz_type *type) {
    static const uint16_t vectors[SWZ_SCALAR_F64 + 1][4] = {
        [SWZ_SCALAR_BOOL] = {0x8B56, 0x8B57, 0x8B58, 0x8B59},
        [SWZ_SCALAR_I32] = {0x1404, 0x8B53, 0x8B54, 0x8B55},
        [SWZ_SCALAR_U32] = {0x1405, 0x8DC6, 0x8DC7, 0x8DC8},
        [SWZ_SCALAR_I64] = {0x140E, 0x8FE9, 0x8FEA, 0x8FEB},
        [SWZ_SCALAR_U64] = {0x140F, 0x8FF5, 0x8FF6, 0x8FF7},
        [SWZ_SCALAR_F16] = {0x8FF8, 0x8FF9, 0x8FFA, 0x8FFB},
        [SWZ_SCALAR_F32] = {0x1406, 0x8B50, 0x8B51, 0x8B52},
        [SWZ_SCALAR_F64] = {0x140A, 0x8FFC, 0x8FFD, 0x8FFE},
    };
    // From 16-bit floats on, by columns and rows.
    static const uint16_t matrices[3][3][3] = {
        {{0x91C5, 0x91C8, 0x91C9}, {0x91CA, 0x91C6, 0x91CB}, {0x91CC, 0x91CD, 0x91C7}},
        {{0x8B5A, 0x8B65, 0x8B66}, {0x8B67, 0x8B5B, 0x8B68}, {0x8B69, 0x8B6A, 0x8B5C}},
        {{0x8F46, 0x8F49, 0x8F4A}, {0x8F4B, 0x8F47, 0x8F4C}, {0x8F4D, 0x8F4E, 0x8F48}},
    };
    if (type->scalar > SWZ_SCALAR_F64 || type->rows < 1 || type->rows > 4)
        return 0;
    if (type->kind == SWZ_TYPE_MATRIX && type->scalar >= SWZ_SCALAR_F16)
        return matrices[type->scalar - SWZ_SCALAR_F16][type->columns - 2][type->rows - 2];
    return vectors[type->scalar][type->rows - 1];
}

// In the order of OpenGL's numbers for images.
static unsigned image_shape(const swz_type *type) {
    static const uint8_t shapes[SWZ_DIMENSION_BUFFER + 1][2] = {
        [SWZ_DIMENSION_1D] = {0, 6}, [SWZ_DIMENSION_2D] = {1, 7},   [SWZ_DIMENSION_3D] = {2},
        [SWZ_DIMENSION_RECT] = {3},  [SWZ_DIMENSION_CUBE] = {4, 8}, [SWZ_DIMENSION_BUFFER] = {5},
    };
    bool is_arrayed = type->is_arrayed;
    return type->is_multisampled ? 9 + is_arrayed : shapes[type->dimension][is_arrayed];
}

static unsigned image_type_code(const swz_type *type, bool is_storage) {
    // For floats, signed and unsigned integers, and depths.
    static const uint16_t samplers[4][IMAGE_SHAPE_COUNT] = {
        {0x8B5D, 0x8B5E, 0x8B5F, 0x8B63, 0x8B60, 0x8DC2, 0x8DC0, 0x8DC1, 0x900C, 0x9108, 0x910B},
        {0x8DC9, 0x8DCA, 0x8DCB, 0x8DCD, 0x8DCC, 0x8DD0, 0x8DCE, 0x8DCF, 0x900E, 0x9109, 0x910C},
        {0x8DD1, 0x8DD2, 0x8DD3, 0x8DD5, 0x8DD4, 0x8DD8, 0x8DD6, 0x8DD7, 0x900F, 0x910A, 0x910D},
        {0x8B61, 0x8B62, 0, 0x8B64, 0x8DC5, 0, 0x8DC3, 0x8DC4, 0x900D, 0, 0},
    };
    if (type->kind != SWZ_TYPE_IMAGE || type->dimension == SWZ_DIMENSION_NONE)
        return 0;
    unsigned texels = type->scalar == SWZ_SCALAR_I32 ? 1 : type->scalar == SWZ_SCALAR_U32 ? 2 : 0;
    if (is_storage)
        return GL_IMAGE_1D + texels * IMAGE_SHAPE_COUNT + image_shape(type);
    return samplers[type->is_depth ? 3 : texels][image_shape(type)];
}

// The listing

typedef enum Section {
    SECTION_UNIFORMS,
    SECTION_UNIFORM_BLOCKS,
    SECTION_BUFFER_VARIABLES,
    SECTION_BUFFER_BLOCKS,
    SECTION_INPUTS,
    SECTION_OUTPUTS,
    SECTION_COUNT
} Section;

// The fields of a line, after its name.
typedef struct Line {
    Section section;
    long offset;
    unsigned type;
    unsigned long size;
    long index;
    long binding;
    unsigned stages;
    unsigned long array_stride;
    unsigned long top_stride; // of the block's member that it is in
    bool is_in_buffer;
} Line;

typedef struct Listing {
    Reflected program;
    Buffer sections[SECTION_COUNT];
    size_t counts[SECTION_COUNT];
    Buffer name; // of what is being listed
} Listing;

static long number_or_none(uint32_t number) {
    return number == SWZ_NONE ? NO_NUMBER : (long)number;
}

// Leaves the line open.
static Buffer *begin_line(Listing *listing, Line line) {
    Buffer *out = &listing->sections[line.section];
    listing->counts[line.section]++;
    buffer_print(out, "%s: offset %ld, type %x, size %lu, index %ld, binding %ld, stages %u",
                 listing->name.bytes, line.offset, line.type, line.size, line.index, line.binding,
                 line.stages);
    return out;
}

static void list_leaf(Listing *listing, Line line, bool is_array) {
    if (is_array && listing->program.switches & SUFFIXES_ARRAYS)
        buffer_add_string(&listing->name, "[0]");
    Buffer *out = begin_line(listing, line);
    if (line.array_stride)
        buffer_print(out, ", arrayStride %lu", line.array_stride);
    if (line.top_stride)
        buffer_print(out, ", topLevelArrayStride %lu", line.top_stride);
    buffer_add_string(out, "\n");
}

static Line moved_by(Line line, uint32_t bytes) {
    line.offset += line.offset == NO_NUMBER || bytes == SWZ_NONE ? 0 : (long)bytes;
    return line;
}

static bool has_parts(const swz_type *type) {
    return type->kind == SWZ_TYPE_STRUCT || type->kind == SWZ_TYPE_ARRAY;
}

// Lists each number, vector or matrix in it, and each array of those.
static void list_value(Listing *listing, Line line, const swz_type *type) {
    size_t length = listing->name.size;
    bool is_array = type->kind == SWZ_TYPE_ARRAY;
    bool is_top_array = is_array && !line.top_stride;
    if (is_top_array)
        line.top_stride = type->stride;
    if (type->kind == SWZ_TYPE_STRUCT) {
        for (size_t i = 0; i < type->member_count; i++) {
            listing->name.size = length;
            buffer_print(&listing->name, "%s%s", length ? "." : "", type->members[i]->name);
            list_value(listing, moved_by(line, type->members[i]->offset), type->members[i]->type);
        }
    } else if (is_array && has_parts(type->element)) {
        // As in OpenGL, the first element of a buffer's array stands for all.
        uint32_t count = !type->length || (is_top_array && line.is_in_buffer) ? 1 : type->length;
        for (uint32_t i = 0; i < count; i++) {
            listing->name.size = length;
            buffer_print(&listing->name, "[%lu]", (unsigned long)i);
            list_value(listing, moved_by(line, i * type->stride), type->element);
        }
    } else {
        const swz_type *leaf = is_array ? type->element : type;
        line.type = leaf->kind == SWZ_TYPE_IMAGE ? image_type_code(leaf, leaf->format != NULL)
                                                 : number_type_code(leaf);
        line.size = is_array ? type->length : 1;
        line.array_stride = is_array ? type->stride : 0;
        list_leaf(listing, line, is_array);
    }
}

static void set_name(Listing *listing, const char *name) {
    listing->name.size = 0;
    buffer_add_string(&listing->name, name);
}

// An array that is sized at run time counts with one element.
static unsigned long size_of_block(const swz_type *type) {
    const swz_variable *last = type->members[type->member_count - 1];
    bool is_open = last->type->kind == SWZ_TYPE_ARRAY && last->type->length == 0;
    return last->offset + (is_open ? last->type->stride : last->type->size);
}

static void list_block(Listing *listing, const swz_resource *block, unsigned stages) {
    bool is_buffer = block->kind == SWZ_RESOURCE_STORAGE_BUFFER;
    bool is_apart = is_buffer && listing->program.switches & SEPARATES_BUFFERS;
    Section members = is_apart ? SECTION_BUFFER_VARIABLES : SECTION_UNIFORMS;
    Line line = {.section = members,
                 .index = (long)listing->counts[members + 1],
                 .binding = NO_NUMBER,
                 .stages = stages,
                 .is_in_buffer = is_buffer};
    size_t before = listing->counts[members];
    set_name(listing, block->name[0] ? block->type->name : "");
    list_value(listing, line, block->type);

    line.section = members + 1;
    line.offset = NO_NUMBER;
    line.type = UINT32_MAX;
    line.size = size_of_block(block->type);
    line.binding = number_or_none(block->binding);
    for (uint32_t i = 0; i == 0 || i < block->count; i++, line.index++) {
        set_name(listing, block->type->name);
        if (block->count != 1)
            buffer_print(&listing->name, "[%lu]", (unsigned long)i);
        buffer_print(begin_line(listing, line), ", numMembers %zu\n",
                     listing->counts[members] - before);
    }
}

static void list_resource(Listing *listing, const swz_resource *resource, unsigned stages) {
    if (resource->type->kind == SWZ_TYPE_STRUCT && resource->type->is_block) {
        list_block(listing, resource, stages);
        return;
    }
    Line line = {.section = SECTION_UNIFORMS,
                 .offset = number_or_none(resource->offset),
                 .index = NO_NUMBER,
                 .binding = number_or_none(resource->binding),
                 .stages = stages};
    set_name(listing, resource->name);
    if (resource->kind == SWZ_RESOURCE_UNIFORM) {
        swz_type array = {
            .kind = SWZ_TYPE_ARRAY, .length = resource->count, .element = resource->type};
        list_value(listing, line, resource->count == 1 ? resource->type : &array);
        return;
    }
    line.type = resource->kind == SWZ_RESOURCE_ATOMIC_COUNTER
                    ? GL_UNSIGNED_INT_ATOMIC_COUNTER
                    : image_type_code(resource->type, resource->kind == SWZ_RESOURCE_STORAGE_IMAGE);
    line.size = resource->count;
    list_leaf(listing, line, resource->count != 1);
}

static const swz_entry_point *entry_of(const Listing *listing, size_t stage) {
    return listing->program.stages[stage]->entry_points[0];
}

static unsigned stage_bit(swz_stage stage) {
    unsigned number = stage <= SWZ_STAGE_COMPUTE ? stage - SWZ_STAGE_VERTEX
                      : stage <= SWZ_STAGE_MESH  ? stage - SWZ_STAGE_TASK + 12
                                                 : stage - SWZ_STAGE_RAY_GENERATION + 6;
    return 1u << number;
}

static const char *linked_name_of(const swz_resource *resource) {
    return resource->type->is_block ? resource->type->name : resource->name;
}

static bool uses(const swz_entry_point *entry, const swz_resource *resource) {
    for (size_t i = 0; i < entry->resource_count; i++) {
        if (entry->resources[i]->kind == resource->kind &&
            strcmp(linked_name_of(entry->resources[i]), linked_name_of(resource)) == 0)
            return true;
    }
    return false;
}

// Those that an earlier stage uses have been listed.
static void list_resources(Listing *listing, size_t stage) {
    const swz_entry_point *entry = entry_of(listing, stage);
    for (size_t i = 0; i < entry->resource_count; i++) {
        unsigned stages = 0;
        bool is_listed = false;
        for (size_t other = 0; other < listing->program.count; other++) {
            if (uses(entry_of(listing, other), entry->resources[i])) {
                stages |= stage_bit(entry_of(listing, other)->stage);
                is_listed |= other < stage;
            }
        }
        if (!is_listed)
            list_resource(listing, entry->resources[i], stages);
    }
}

static void list_varyings(Listing *listing, Section section, const swz_entry_point *entry) {
    bool are_inputs = section == SECTION_INPUTS;
    swz_stage outer = are_inputs ? SWZ_STAGE_VERTEX : SWZ_STAGE_FRAGMENT;
    if (entry->stage != outer && !(listing->program.switches & REFLECTS_ALL_STAGES))
        return;
    for (size_t i = 0; i < (are_inputs ? entry->input_count : entry->output_count); i++) {
        const swz_variable *variable = are_inputs ? entry->inputs[i] : entry->outputs[i];
        set_name(listing, variable->name);
        Line line = {.section = section, .binding = NO_NUMBER, .stages = stage_bit(entry->stage)};
        list_value(listing, line, variable->type);
    }
}

void print_glslang_reflection(Reflected program) {
    static const char titles[SECTION_COUNT][16] = {"Uniform",         "Uniform block",
                                                   "Buffer variable", "Buffer block",
                                                   "Pipeline input",  "Pipeline output"};
    Listing listing = {.program = program};
    for (size_t i = 0; i < program.count; i++)
        list_resources(&listing, i);
    list_varyings(&listing, SECTION_INPUTS, entry_of(&listing, 0));
    list_varyings(&listing, SECTION_OUTPUTS, entry_of(&listing, program.count - 1));
    for (Section section = 0; section < SECTION_COUNT; section++) {
        Buffer *lines = &listing.sections[section];
        printf("%s reflection:\n%s\n", titles[section], lines->size ? lines->bytes : "");
        buffer_free(lines);
    }
    buffer_free(&listing.name);

    const uint32_t *size = entry_of(&listing, program.count - 1)->workgroup_size;
    for (int axis = 0; axis < 3; axis++) {
        if (size[axis] > 1)
            printf("Local size %c: %lu\n", 'X' + axis, (unsigned long)size[axis]);
    }
    if (size[0] > 1 || size[1] > 1 || size[2] > 1)
        puts("");
}
