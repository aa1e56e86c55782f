#version 450
#define FOUR(x) x, x, x, x
#define SIXTY_FOUR FOUR(int), FOUR(int), FOUR(int), FOUR(int), \
                   FOUR(int), FOUR(int), FOUR(int), FOUR(int), \
                   FOUR(int), FOUR(int), FOUR(int), FOUR(int), \
                   FOUR(int), FOUR(int), FOUR(int), FOUR(int)
void many(SIXTY_FOUR, SIXTY_FOUR, SIXTY_FOUR);
void too_many(FOUR(SIXTY_FOUR)); // error[limit]: 255 parameters at most
void main() {}
