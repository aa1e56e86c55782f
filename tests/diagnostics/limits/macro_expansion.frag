#version 450
#define TEN(x) x x x x x x x x x x
#define MILLION(x) TEN(TEN(TEN(TEN(TEN(TEN(x))))))
MILLION(MILLION(;)) // error[limit]: macros expand to more than the limit
void main() {}
