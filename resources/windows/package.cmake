# ponglab-VERSION-windows.zip, which needs no installer.
draw_icons(pictures 16 32 48 256)
find_program(ICOTOOL icotool REQUIRED)
set(PONGLAB_ICON ${CMAKE_CURRENT_BINARY_DIR}/ponglab.ico)
execute_process(COMMAND ${ICOTOOL} --create -o ${PONGLAB_ICON} ${pictures} COMMAND_ERROR_IS_FATAL ANY)
configure_file(windows/ponglab.rc.in ponglab.rc @ONLY)
target_sources(ponglab PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ponglab.rc)

install(TARGETS ponglab ponglab_console DESTINATION .)
include(windows/python.cmake)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install_download_licenses(licenses qt6-multimedia-dev libsdl2-2.0-0 mingw-w64-common gcc-mingw-w64-base)
install(FILES ${PROJECT_BINARY_DIR}/ponglab-source.tar.xz DESTINATION licenses)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ponglab-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
