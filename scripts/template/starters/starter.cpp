#include <iostream>

int main() {
    // Your turn: read the input, and print the answer.
}
