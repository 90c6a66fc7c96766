# The download for each platform.
include(downloads.cmake)
include(licenses/licenses.cmake)
include(python_modules.cmake)

# Draws the icon at each size, and gives the files' paths.
function(draw_icons paths)
  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  foreach(size IN LISTS ARGN)
    set(path ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${path}
                            ${CMAKE_CURRENT_SOURCE_DIR}/desktop/org.ponglab.PongLab.svg
                    COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND drawn ${path})
  endforeach()
  set(${paths} ${drawn} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
  include(page/package.cmake)
elseif(WIN32)
  include(windows/package.cmake)
elseif(APPLE)
  include(macos/package.cmake)
else()
  include(desktop/package.cmake)
endif()
