// What Isograd gives to a C++ program. We have not seen its header: this one is written from the
// programs that contestants have published.
#pragma once
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using namespace std;

inline void localPrint(const string &text) { cerr << text << endl; }

class Exercise {
public:
    virtual ~Exercise() {}
    virtual void main() = 0;
};

// The contestant defines this constructor and this `main`.
class ContestExerciseImpl : public Exercise {
public:
    ContestExerciseImpl();
    void main() override;
};

int main() { ContestExerciseImpl().main(); }
