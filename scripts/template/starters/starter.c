#include <stdio.h>

int main(void) {
    // Your turn: read the input, and print the answer.
    return 0;
}
