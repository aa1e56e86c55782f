// What the drop-ins do to the SPIR-V that swizzle has written.
#ifndef SWZ_COMPAT_SPIRV_H
#define SWZ_COMPAT_SPIRV_H

#include "growing.h"

#include <stdint.h>

enum {
    SPIRV_HEADER_WORDS = 5,
    SPIRV_VERSION_WORD = 1,
    SPIRV_GENERATOR_WORD = 2,
    SPIRV_BOUND_WORD = 3,

    OPCODE_SOURCE = 3,
    OPCODE_NAME = 5,
    OPCODE_MEMBER_NAME = 6,
    OPCODE_IMPORT = 11,
    OPCODE_EXTENDED = 12,
    OPCODE_ENTRY_POINT = 15,
    OPCODE_INTEGER_TYPE = 21,
    OPCODE_FLOAT_TYPE = 22,
    OPCODE_FUNCTION = 54,
};

typedef struct Spirv {
    const uint32_t *words;
    size_t count;
} Spirv;

static inline uint32_t opcode_of(const uint32_t *instruction) {
    return instruction[0] & UINT16_MAX;
}

static inline uint32_t length_of(const uint32_t *instruction) {
    return instruction[0] >> 16;
}

typedef struct SpirvEdits {
    bool strips_names;      // of a module that has no debug information
    bool clamps_nan;        // min, max and clamp prefer an operand that is a number
    const char *entry_name; // at most LONGEST_ENTRY_NAME bytes; or NULL
} SpirvEdits;

enum {
    LONGEST_ENTRY_NAME = 1024
};

// Returns the module itself if there is nothing to do, and otherwise a copy in `storage`.
Spirv edit_spirv(Spirv module, SpirvEdits edits, Growing *storage);

// Adds text in the syntax of SPIRV-Tools, with the module's own numbers for ids.
void disassemble_spirv(Spirv module, Growing *out);

#endif
