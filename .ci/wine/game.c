/* A stand-in for a game under `watch`, which needs no display. It plays until there is a
   file called `closed`. */
#include <stdio.h>
#include <windows.h>

int main(void) {
    puts("playing");
    fflush(stdout);
    while (GetFileAttributesA("closed") == INVALID_FILE_ATTRIBUTES) Sleep(20);
    return 0;
}
