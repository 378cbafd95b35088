find_package(PkgConfig REQUIRED)
pkg_check_modules(NATIVE REQUIRED IMPORTED_TARGET sdl2 glesv2)

# The renderer and the platform code that both targets share.
th08_sources(front_sources render)
file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.c)
add_library(th08-front INTERFACE)
target_link_libraries(th08-front INTERFACE th08-core PkgConfig::NATIVE)
if(front_sources OR platform_sources)
  add_library(th08-front-code STATIC ${front_sources} ${platform_sources})
  target_link_libraries(th08-front-code PUBLIC th08-core PkgConfig::NATIVE)
  target_link_libraries(th08-front INTERFACE th08-front-code)
endif()

th08_sources(tool_sources tool)
if(tool_sources)
  add_executable(th08-tool ${tool_sources})
  target_link_libraries(th08-tool PRIVATE th08-front)
endif()
