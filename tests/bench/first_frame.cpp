// Loaded into a program with LD_PRELOAD, this ends it as soon as its first frame is on the screen.
// The time that the program takes is then its time to start.

#include <dlfcn.h>

#include <cstdlib>

extern "C" void glXSwapBuffers(void* display, unsigned long window)
{
    reinterpret_cast<decltype(&glXSwapBuffers)>(dlsym(RTLD_NEXT, "glXSwapBuffers"))(display,
                                                                                    window);
    std::_Exit(EXIT_SUCCESS);
}
