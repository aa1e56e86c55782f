// Prints a reflection as the JSON of docs/reflection.md. It reads only what the C API hands out, so
// that the two cannot disagree.

#include "back/reflect/reflect.h"
#include "ir/constants.h"

#include <math.h>

enum {
    REFLECTION_JSON_VERSION = 1
};

typedef struct Json {
    Text *out;
    uint32_t indent;
    bool is_first;       // nothing is in the innermost array or object yet
    Map resource_places; // by address: the index in swz_reflection.resources, plus 1
} Json;

// Syntax. Each item of a list has a line, and so has each list within an object.

static void json_break_line(Json *json) {
    text_append(json->out, "\n");
    text_append_repeated(json->out, ' ', (size_t)2 * json->indent);
}

static void json_separate(Json *json, bool breaks_line) {
    if (!json->is_first)
        text_append(json->out, breaks_line ? "," : ", ");
    if (breaks_line)
        json_break_line(json);
    json->is_first = false;
}

static void json_open(Json *json, const char *bracket) {
    text_append(json->out, bracket);
    json->is_first = true;
    json->indent++;
}

static void json_close(Json *json, const char *bracket) {
    text_append(json->out, bracket);
    json->is_first = false;
    json->indent--;
}

static void json_key(Json *json, const char *key, bool breaks_line) {
    json_separate(json, breaks_line);
    text_append_json(json->out, key);
    text_append(json->out, ": ");
}

static void json_open_list(Json *json, const char *key) {
    json_key(json, key, true);
    json_open(json, "[");
}

static void json_open_item(Json *json) {
    json_separate(json, true);
    json_open(json, "{");
}

static void json_close_list(Json *json) {
    json->indent--;
    if (!json->is_first)
        json_break_line(json);
    text_append(json->out, "]");
    json->is_first = false;
}

// Fields. Each is left out if it is NULL, SWZ_NONE or false.

static void json_string(Json *json, const char *key, const char *string) {
    if (!string)
        return;
    json_key(json, key, false);
    text_append_json(json->out, string);
}

static void json_number(Json *json, const char *key, uint32_t number) {
    if (number == SWZ_NONE)
        return;
    json_key(json, key, false);
    text_format(json->out, "%u", number);
}

static void json_flag(Json *json, const char *key, bool is_set) {
    if (!is_set)
        return;
    json_key(json, key, false);
    text_append(json->out, "true");
}

static void json_id_value(Json *json, uint32_t id) {
    if (id < SWZ_COMPUTED)
        text_format(json->out, "%u", id);
    else
        text_append(json->out, id == SWZ_NONE ? "null" : "\"computed\"");
}

static void json_id(Json *json, const char *key, uint32_t id) {
    if (id == SWZ_NONE)
        return;
    json_key(json, key, false);
    json_id_value(json, id);
}

static void json_names(Json *json, const char *name, const char *output_name) {
    json_string(json, "name", name);
    json_string(json, "output_name", output_name);
}

static void json_scalar(Json *json, swz_scalar scalar) {
    static const char names[][7] = {"",     "bool", "i8",   "u8",   "i16",  "u16",   "i32",
                                    "u32",  "i64",  "u64",  "bf16", "f16",  "f32",   "f64",
                                    "e5m2", "e4m3", "e3m2", "e2m3", "e2m1", "ue8m0", "mxint8"};
    json_string(json, "scalar", names[scalar][0] ? names[scalar] : NULL);
}

static void json_value(Json *json, Scalar scalar, uint64_t bits) {
    if (scalar == SCALAR_BOOL) {
        text_append(json->out, bits ? "true" : "false");
    } else if (is_float(scalar)) {
        double value = number_from_bits(scalar, bits);
        const char *quote = isfinite(value) ? "" : "\"";
        text_append(json->out, quote);
        format_float(json->out, value, float_format(scalar));
        text_append(json->out, quote);
    } else if (is_signed(scalar)) {
        text_format(json->out, "%lld", (long long)bits);
    } else {
        text_format(json->out, "%llu", (unsigned long long)bits);
    }
}

// The parts of a reflection

// Prints as many scalars as the type has, and moves past them.
static void json_scalars(Json *json, const swz_type *type, const double **scalars) {
    for (uint32_t i = 0; i < type->length; i++)
        json_scalars(json, type->element, scalars);
    for (size_t i = 0; i < type->member_count; i++)
        json_scalars(json, type->members[i]->type, scalars);
    for (uint32_t i = 0; i < type->rows * type->columns; i++) {
        Scalar scalar = (Scalar)(type->scalar - 1);
        json_separate(json, false);
        json_value(json, scalar, bits_from_number(scalar, *(*scalars)++));
    }
}

static void json_type(Json *json, const char *key, const swz_type *type) {
    static const char kinds[][8] = {"opaque", "scalar",  "vector", "matrix", "array",
                                    "struct", "pointer", "image",  "sampler"};
    static const char dimensions[][7] = {"", "1d", "2d", "3d", "cube", "rect", "buffer"};
    json_key(json, key, false);
    json_open(json, "{");
    json_string(json, "kind", kinds[type->kind]);
    json_string(json, "name", type->name);
    json_number(json, "index", type->kind == SWZ_TYPE_STRUCT ? type->index : SWZ_NONE);
    json_scalar(json, type->scalar);
    json_number(json, "columns", type->columns > 1 ? type->columns : SWZ_NONE);
    json_number(json, "rows", type->rows > 1 ? type->rows : SWZ_NONE);
    json_number(json, "length", type->kind == SWZ_TYPE_ARRAY ? type->length : SWZ_NONE);
    json_id(json, "length_id", type->length_id);
    json_number(json, "size", type->size ? type->size : SWZ_NONE);
    json_number(json, "stride", type->stride ? type->stride : SWZ_NONE);
    json_flag(json, "is_row_major", type->is_row_major);
    json_string(json, "dimension", type->dimension ? dimensions[type->dimension] : NULL);
    json_flag(json, "is_arrayed", type->is_arrayed);
    json_flag(json, "is_multisampled", type->is_multisampled);
    json_flag(json, "is_depth", type->is_depth);
    json_string(json, "format", type->format);
    if (type->element)
        json_type(json, "element", type->element);
    json_close(json, "}");
}

static void json_qualifiers(Json *json, uint32_t qualifiers) {
    static const char names[][15] = {"flat",  "no_perspective", "centroid",      "sample",
                                     "patch", "per_vertex",     "per_primitive", "invariant"};
    json_key(json, "qualifiers", false);
    json_open(json, "[");
    for (uint32_t rest = qualifiers; rest; rest &= rest - 1) {
        json_separate(json, false);
        text_append_json(json->out, names[lowest_bit(rest)]);
    }
    json_close(json, "]");
}

static void json_variables(Json *json, const char *key, const swz_variable *const *variables,
                           size_t count) {
    json_open_list(json, key);
    for (size_t i = 0; i < count; i++) {
        const swz_variable *variable = variables[i];
        json_open_item(json);
        json_names(json, variable->name, variable->output_name);
        json_string(json, "built_in", variable->built_in);
        json_number(json, "offset", variable->offset);
        json_number(json, "location", variable->location);
        json_number(json, "component", variable->component);
        json_number(json, "blend_source", variable->blend_source);
        if (variable->qualifiers)
            json_qualifiers(json, variable->qualifiers);
        json_type(json, "type", variable->type);
        if (variable->initializer) {
            json_key(json, "initializer", false);
            json_open(json, "[");
            json_scalars(json, variable->type, &(const double *){variable->initializer});
            json_close(json, "]");
        }
        json_close(json, "}");
    }
    json_close_list(json);
}

static void json_workgroup_size(Json *json, const swz_entry_point *entry) {
    const uint32_t *size = entry->workgroup_size;
    const uint32_t *ids = entry->workgroup_size_ids;
    json_key(json, "workgroup_size", false);
    text_format(json->out, "[%u, %u, %u]", size[0], size[1], size[2]);
    if ((ids[0] & ids[1] & ids[2]) == SWZ_NONE)
        return;
    json_key(json, "workgroup_size_ids", false);
    json_open(json, "[");
    for (uint32_t axis = 0; axis < 3; axis++) {
        json_separate(json, false);
        json_id_value(json, ids[axis]);
    }
    json_close(json, "]");
}

static void json_entry_point(Json *json, const swz_entry_point *entry) {
    json_open_item(json);
    json_names(json, entry->name, entry->output_name);
    json_string(json, "stage", stage_short_name((Stage)(entry->stage - 1)));
    if (entry->workgroup_size[0])
        json_workgroup_size(json, entry);
    if (entry->subgroup_size)
        json_number(json, "subgroup_size", entry->subgroup_size);
    json_variables(json, "inputs", entry->inputs, entry->input_count);
    json_variables(json, "outputs", entry->outputs, entry->output_count);
    json_open_list(json, "resources");
    for (size_t i = 0; i < entry->resource_count; i++) {
        json_separate(json, false);
        text_format(json->out, "%u",
                    map_get(&json->resource_places, (uintptr_t)entry->resources[i]) - 1);
    }
    json_close(json, "]");
    json_close(json, "}");
}

static void json_resource(Json *json, const swz_resource *resource) {
    static const char kinds[][23] = {[SWZ_RESOURCE_UNIFORM_BUFFER] = "uniform_buffer",
                                     [SWZ_RESOURCE_STORAGE_BUFFER] = "storage_buffer",
                                     [SWZ_RESOURCE_PUSH_CONSTANTS] = "push_constants",
                                     [SWZ_RESOURCE_SHADER_RECORD] = "shader_record",
                                     [SWZ_RESOURCE_TEXTURE] = "texture",
                                     [SWZ_RESOURCE_SAMPLER] = "sampler",
                                     [SWZ_RESOURCE_COMBINED_SAMPLER] = "combined_sampler",
                                     [SWZ_RESOURCE_STORAGE_IMAGE] = "storage_image",
                                     [SWZ_RESOURCE_INPUT_ATTACHMENT] = "input_attachment",
                                     [SWZ_RESOURCE_ACCELERATION_STRUCTURE] =
                                         "acceleration_structure",
                                     [SWZ_RESOURCE_TENSOR] = "tensor",
                                     [SWZ_RESOURCE_UNIFORM] = "uniform",
                                     [SWZ_RESOURCE_ATOMIC_COUNTER] = "atomic_counter"};
    static const char accesses[][11] = {"none", "read", "write", "read_write"};
    json_open_item(json);
    json_names(json, resource->name, resource->output_name);
    json_string(json, "kind", kinds[resource->kind]);
    json_string(json, "access", accesses[resource->access]);
    json_number(json, "set", resource->set);
    json_number(json, "binding", resource->binding);
    if (resource->source_set != resource->set || resource->source_binding != resource->binding) {
        json_number(json, "source_set", resource->source_set);
        json_number(json, "source_binding", resource->source_binding);
    }
    json_string(json, "sampler_name", resource->sampler_name);
    json_number(json, "sampler_set", resource->sampler_set);
    json_number(json, "sampler_binding", resource->sampler_binding);
    json_string(json, "block_name", resource->block_name);
    json_flag(json, "is_gathered", resource->is_gathered);
    json_flag(json, "is_plain", resource->is_plain);
    json_number(json, "location", resource->location);
    json_number(json, "offset", resource->offset);
    json_number(json, "input_attachment", resource->input_attachment);
    json_number(json, "count", resource->count);
    json_id(json, "count_id", resource->count_id);
    json_type(json, "type", resource->type);
    json_close(json, "}");
}

static void json_constant(Json *json, const swz_constant *constant) {
    json_open_item(json);
    json_names(json, constant->name, constant->output_name);
    json_number(json, "id", constant->id);
    json_flag(json, "is_specializable", constant->is_specializable);
    json_scalar(json, constant->scalar);
    if (constant->has_value) {
        json_key(json, "value", false);
        json_value(json, (Scalar)(constant->scalar - 1), constant->bits);
    }
    json_close(json, "}");
}

static void json_struct(Json *json, const swz_type *type) {
    json_open_item(json);
    json_names(json, type->name, type->output_name);
    json_flag(json, "is_block", type->is_block);
    json_number(json, "size", type->size ? type->size : SWZ_NONE);
    json_variables(json, "members", type->members, type->member_count);
    json_close(json, "}");
}

void print_reflection(Text *out, const swz_reflection *reflection) {
    static const char languages[][5] = {"", "glsl", "wgsl", "kage"};
    static const char targets[][6] = {"spirv", "glsl", "wgsl", "hlsl", "msl"};
    Json json = {.out = out};
    for (uint32_t i = 0; i < reflection->resource_count; i++)
        map_add(out->arena, &json.resource_places, (uintptr_t)reflection->resources[i], i + 1);

    json_open(&json, "{");
    json_number(&json, "version", REFLECTION_JSON_VERSION);
    json_string(&json, "language", languages[reflection->language]);
    json_string(&json, "kage_unit", reflection->kage_unit);
    json_flag(&json, "is_shadertoy", reflection->is_shadertoy);
    json_string(&json, "target", targets[reflection->target]);
    json_open_list(&json, "entry_points");
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        json_entry_point(&json, reflection->entry_points[i]);
    json_close_list(&json);
    json_open_list(&json, "resources");
    for (size_t i = 0; i < reflection->resource_count; i++)
        json_resource(&json, reflection->resources[i]);
    json_close_list(&json);
    json_open_list(&json, "constants");
    for (size_t i = 0; i < reflection->constant_count; i++)
        json_constant(&json, reflection->constants[i]);
    json_close_list(&json);
    json_open_list(&json, "structs");
    for (size_t i = 0; i < reflection->struct_count; i++)
        json_struct(&json, reflection->structs[i]);
    json_close_list(&json);
    json_close(&json, "}\n");
}
