# `cmake --install`. Nothing installed names the prefix, so the tree can be moved or archived.
set(program_home lib/th08-web)
set(documents share/doc/th08-web)

install(TARGETS th08 th08-tool DESTINATION ${program_home})
install(PROGRAMS packaging/th08-web.sh DESTINATION bin RENAME th08-web)
install(FILES packaging/th08-web.desktop DESTINATION share/applications)
install(FILES pwa/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME th08-web.svg)
install(FILES LICENSE packaging/README.txt DESTINATION ${documents})

# The build's th08-data holds links, which install() would copy as links.
install(CODE "
  set(root \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_COMMAND}\" -E copy_directory
                  \"${PROJECT_BINARY_DIR}/th08-data\" \"\${root}/${program_home}/th08-data\")
  file(CREATE_LINK ../${program_home}/th08-tool \"\${root}/bin/th08-tool\" SYMBOLIC)")

# Made with the build, because node is often not on root's path when installing.
if(EXISTS /usr/share/common-licenses)
  set(notices ${PROJECT_BINARY_DIR}/third-party-notices.txt)
  add_custom_command(
    OUTPUT ${notices}
    COMMAND node scripts/linux-notices.mjs > ${notices}
    DEPENDS scripts/linux-notices.mjs scripts/site/notices.mjs LICENSE
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
  add_custom_target(notices ALL DEPENDS ${notices})
  install(FILES ${notices} DESTINATION ${documents})
endif()
