/* Preloaded, this makes locks and flushes fail with the error numbers in REFUSE_LOCK and
   REFUSE_FLUSH, as they do on some network file systems. */
#include <errno.h>
#include <stdlib.h>

static int refuse(const char *variable) {
    const char *number = getenv(variable);
    if (!number) return 0;
    errno = atoi(number);
    return -1;
}

int flock(int file, int operation) { return refuse("REFUSE_LOCK"); }
int fsync(int file) { return refuse("REFUSE_FLUSH"); }
int fdatasync(int file) { return refuse("REFUSE_FLUSH"); }
