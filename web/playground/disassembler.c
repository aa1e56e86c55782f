// The drop-ins' disassembler, as a module of its own: only the playground has a use for it.

#include "../../compat/core/spirv.h"

// Returns text for the caller to free, or NULL if memory ran out.
__attribute__((export_name("disassemble"))) char *disassemble(const uint32_t *words, size_t count) {
    Growing text = {0};
    disassemble_spirv((Spirv){words, count}, &text);
    if (!text.has_failed)
        return text.bytes;
    growing_free(&text);
    return NULL;
}
