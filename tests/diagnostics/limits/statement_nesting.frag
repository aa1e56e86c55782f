#version 450
#define FOUR(x) x x x x
#define SIXTY_FOUR(x) FOUR(FOUR(FOUR(x)))
void shallow() { SIXTY_FOUR({{{) SIXTY_FOUR(}}}) }
void main() { SIXTY_FOUR({{{{{) SIXTY_FOUR(}}}}}) } // error[limit]: nests more than 256 deep
