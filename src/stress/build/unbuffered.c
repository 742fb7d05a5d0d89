/* This file is linked with a program for its score, and never for its verdict. It switches the
 * buffer of the output off before `main` starts, so an answer is not lost if the program crashes
 * or hangs later.
 *
 * It is compiled with the program's own options, so it must be valid in every version of C and
 * C++. Its one function is static, so that the name cannot clash with a name in the program. */

#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void switch_buffers_off(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    /* `cout` may not exist yet, and this object creates it. */
    static std::ios_base::Init streams;
    /* After `sync_with_stdio(false)`, `cout` has a buffer of its own. */
    std::cout.setf(std::ios_base::unitbuf);
#endif
}
