// SDL's settings for Emscripten, less what the page does itself or the game never asks for.
#include "SDL_config_emscripten.h"

#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_FILESYSTEM_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_POWER_EMSCRIPTEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_FILESYSTEM_DISABLED 1
#define SDL_HAVE_YUV 0
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
