# The stb libraries, compiled from the system's headers for either target. They are linked into a
# folder of their own because /usr/include must stay off Emscripten's search path.
find_path(STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include /usr/local/include)
set(stb_root ${PROJECT_BINARY_DIR}/stb)
file(MAKE_DIRECTORY ${stb_root})
file(CREATE_LINK ${STB_DIR} ${stb_root}/stb SYMBOLIC)

# A further argument is text to put before the library.
function(th08_stb_unit header macro)
  file(CONFIGURE OUTPUT ${stb_root}/${header}.c
       CONTENT "${ARGN}#define ${macro}\n#include <stb/${header}.h>\n")
  target_sources(th08-stb PRIVATE ${stb_root}/${header}.c)
endfunction()

add_library(th08-stb STATIC)
# A tiny PNG can ask for gigabytes. The largest picture, at 16 bits a channel, needs 128 MiB.
# Blocks start as zeros, because a JPEG can use tables that it never gave.
th08_stb_unit(stb_image STB_IMAGE_IMPLEMENTATION [[
#define IS_MODEST(size) ((size_t)(size) <= 129 << 20)
#define STBI_MALLOC(size) (IS_MODEST(size) ? calloc(1, size) : NULL)
#define STBI_REALLOC(block, size) (IS_MODEST(size) ? realloc(block, size) : NULL)
#define STBI_FREE free
]])
th08_stb_unit(stb_image_write STB_IMAGE_WRITE_IMPLEMENTATION)
th08_stb_unit(stb_truetype STB_TRUETYPE_IMPLEMENTATION)
target_include_directories(th08-stb SYSTEM PUBLIC ${stb_root})
target_compile_definitions(th08-stb PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO STBI_ONLY_PNG
                           STBI_ONLY_JPEG STBI_NO_LINEAR STBI_MAX_DIMENSIONS=4096)
target_compile_options(th08-stb PRIVATE -w -O2 -fno-sanitize=undefined)
