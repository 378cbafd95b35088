// Linked into sanitised programs. Mesa's drivers hold memory in their globals; once they are
// unloaded, LeakSanitizer would report all of it as lost.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
