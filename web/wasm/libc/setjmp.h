// wasi-libc may lack this header. Clang replaces both calls with code that uses setjmp.c.
#ifndef SWZ_WASM_SETJMP_H
#define SWZ_WASM_SETJMP_H

typedef struct SavedJump {
    void *frame;    // tells apart the running calls of functions that use setjmp
    unsigned label; // which setjmp of that function it was, from 1
    // What longjmp throws, in the layout that Clang's code reads.
    struct ThrownJump {
        struct SavedJump *target;
        int value;
    } thrown;
} jmp_buf[1];

__attribute__((returns_twice)) int setjmp(jmp_buf saved);
_Noreturn void longjmp(jmp_buf saved, int value);

#endif
