#version 450
#define FOUR(x) x x x x
#define SIXTY_FOUR(x) FOUR(FOUR(FOUR(x)))
#if SIXTY_FOUR(!!!) 1
#endif
#if SIXTY_FOUR(!!!!!) 1 // error[limit]: nests more than 256 deep
#endif
void main() {}
