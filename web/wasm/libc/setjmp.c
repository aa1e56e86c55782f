// What Clang's lowering of setjmp and longjmp to WebAssembly's exceptions calls.

#include <setjmp.h>

enum {
    LONGJMP_TAG = 1
};

// NOLINTBEGIN(bugprone-reserved-identifier): Clang chooses the names.
void __wasm_setjmp(jmp_buf saved, unsigned label, void *frame) {
    saved->frame = frame;
    saved->label = label;
}

// The label to resume at, or 0 if the jump is to a frame further up.
unsigned __wasm_setjmp_test(jmp_buf saved, void *frame) {
    return saved->frame == frame ? saved->label : 0;
}

void __wasm_longjmp(jmp_buf saved, int value) {
    saved->thrown = (struct ThrownJump){saved, value ? value : 1};
    __builtin_wasm_throw(LONGJMP_TAG, &saved->thrown);
}
// NOLINTEND(bugprone-reserved-identifier)
