# Builds pygame-ce's one C extension, with SDL inside it, as a side module for Pyodide.
# compile.py runs this in a folder that holds the unpacked sources and Python's headers.
SDL := $(wildcard SDL2-*)
IMAGE := $(wildcard SDL2_image-*)
MIXER := $(wildcard SDL2_mixer-*)
TTF := $(wildcard SDL2_ttf-*)
FREETYPE := $(wildcard freetype-*)
PYGAME := $(wildcard pygame_ce-*)/src_c

ABI := -fwasm-exceptions -sSUPPORT_LONGJMP=wasm
CFLAGS := -O2 -fPIC $(ABI) -sUSE_SDL=0 -fvisibility=hidden -w \
	-I$(SDL)/include -I$(IMAGE)/include -I$(MIXER)/include -I$(TTF) -I$(FREETYPE)/include

sdl_dirs := . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file \
	filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale \
	locale/emscripten misc misc/emscripten power power/emscripten render render/software \
	render/opengles2 sensor sensor/dummy stdlib thread thread/generic timer timer/unix video \
	video/emscripten video/dummy video/yuv2rgb
freetype_parts := $(addprefix base/ft,system init debug base bbox glyph bitmap stroke mm synth) \
	truetype/truetype sfnt/sfnt psnames/psnames smooth/smooth raster/raster gzip/ftgzip cache/ftcache

objects = $(patsubst %.c,%.o,$(wildcard $1))
sdl := $(call objects,$(sdl_dirs:%=$(SDL)/src/%/*.c))
image := $(call objects,$(IMAGE)/src/*.c)
mixer := $(call objects,$(MIXER)/src/*.c $(MIXER)/src/codecs/*.c)
freetype := $(freetype_parts:%=$(FREETYPE)/src/%.o)
pygame := $(addprefix $(PYGAME)/,base.o bitmask.o rotozoom.o SDL_gfx/SDL_gfxPrimitives.o)

# Link at -O1: higher levels call a newer wasm-opt than conda-forge's Emscripten brings.
pygame.wasm: $(pygame) libdeps.a
	embuilder --pic build libhtml5
	emcc -O1 -g0 $(ABI) -sSIDE_MODULE=2 -sWASM_BIGINT -sEXPORTED_FUNCTIONS=_PyInit_base $^ \
		$$(em-config CACHE)/sysroot/lib/wasm32-emscripten/pic/libhtml5.a -o $@

libdeps.a: $(sdl) $(image) $(mixer) $(freetype) $(TTF)/SDL_ttf.o
	@rm -f $@ && emar rcs $@ $^

$(sdl): CFLAGS += -fwrapv-pointer
$(image): CFLAGS += -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_BMP -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=0
$(mixer): CFLAGS += -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -I$(MIXER)/src -I$(MIXER)/src/codecs
$(freetype): CFLAGS += -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H="$(CURDIR)/ftmodules.h"'
$(freetype): ftmodules.h
$(pygame): CFLAGS += -DBUILD_STATIC=1 -DNO_SDL2 -Ipyinc -I$(PYGAME) -I$(PYGAME)/include \
	-DPG_MAJOR_VERSION=2 -DPG_MINOR_VERSION=5 -DPG_PATCH_VERSION=8 '-DPG_VERSION_TAG=""'
$(PYGAME)/base.o: CFLAGS += -msimd128 -msse2
$(PYGAME)/base.o: simd-blends

# pygame-ce turns its SSE2 blitters off for Emscripten, which can translate them to WebAssembly's
# own vectors. This turns on the five colour blends, which all of the game's light goes through.
use_sse2 := { s/!defined(__EMSCRIPTEN__)/1/; s/pg_has_avx2()/0/; s/pg_HasSSE_NEON()/1/ }
simd-blends:
	sed -i '/case PYGAME_BLEND_ADD:/,/case PYGAME_BLEND_RGBA_ADD:/ $(use_sse2)' $(PYGAME)/alphablit.c
	touch $@

ftmodules.h:
	printf 'FT_USE_MODULE(%s)\n' FT_Driver_ClassRec,tt_driver_class \
		FT_Module_Class,psnames_module_class FT_Module_Class,sfnt_module_class \
		FT_Renderer_Class,ft_smooth_renderer_class FT_Renderer_Class,ft_raster1_renderer_class > $@

%.o: %.c
	@emcc $(CFLAGS) -c $< -o $@
