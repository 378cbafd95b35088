# RapidJSON, compiled from the system's headers for either target, behind src/formats/json.h. As
# with stb, it is linked into a folder of its own.
find_path(RAPIDJSON_DIR memorystream.h PATH_SUFFIXES rapidjson REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include /usr/local/include)
set(json_root ${PROJECT_BINARY_DIR}/json)
file(MAKE_DIRECTORY ${json_root})
file(CREATE_LINK ${RAPIDJSON_DIR} ${json_root}/rapidjson SYMBOLIC)

enable_language(CXX)
# Programs still link with the C compiler, which may be another than the C++ one.
set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)
add_library(th08-json STATIC src/formats/json.cpp)
target_include_directories(th08-json SYSTEM PRIVATE ${json_root})
set_target_properties(th08-json PROPERTIES CXX_STANDARD 11 COMPILE_OPTIONS
                      "-Wall;-Werror;-O2;-fno-exceptions;-fno-rtti;-fno-threadsafe-statics;-pthread")
