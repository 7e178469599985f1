#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <vantage/vantage.h>

/// A call that fails says why. Here, that would be the end.
static inline void or_exit(vantage_status status) {
    if (status == VANTAGE_OK) return;
    fprintf(stderr, "%s\n", vantage_last_error());
    exit(EXIT_FAILURE);
}
