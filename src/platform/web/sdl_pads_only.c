// SDL_InitSubSystem names every subsystem, so the linker would keep SDL's video and sound, with
// every GL function. The page uses SDL for pads alone, and cmake/web.cmake sends those calls here.
// It does the same with the search for Steam's list of pads, a file that no page can have.

int __wrap_SDL_VideoInit(const char *driver);
void __wrap_SDL_VideoQuit(void);
int __wrap_SDL_AudioInit(const char *driver);
void __wrap_SDL_AudioQuit(void);
void __wrap_SDL_InitSteamVirtualGamepadInfo(void);
int __wrap_SDL_UpdateSteamVirtualGamepadInfo(void);

int __wrap_SDL_VideoInit(const char *driver) {
    (void)driver;
    return -1;
}

void __wrap_SDL_VideoQuit(void) {
}

int __wrap_SDL_AudioInit(const char *driver) {
    (void)driver;
    return -1;
}

void __wrap_SDL_AudioQuit(void) {
}

void __wrap_SDL_InitSteamVirtualGamepadInfo(void) {
}

int __wrap_SDL_UpdateSteamVirtualGamepadInfo(void) {
    return 0;
}
