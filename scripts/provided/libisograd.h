/* What Isograd gives to a C program. */
#pragma once
#include <stdio.h>

static inline void localPrint(const char *text) { fprintf(stderr, "%s\n", text); }
