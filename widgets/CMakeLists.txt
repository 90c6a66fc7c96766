file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ponglab_widgets STATIC ${sources})
set_target_properties(ponglab_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(ponglab_widgets PUBLIC ponglab_lessons Qt6::Widgets Qt6::Concurrent
                                      PRIVATE Qt6::Multimedia Qt6::Svg GIF::GIF)
# On Linux: the keyboard layout's letters, and a way back to a sound server that Qt has given up on.
if(LINUX)
  pkg_check_modules(Desktop REQUIRED IMPORTED_TARGET xkbcommon-x11 libpulse-simple)
  target_link_libraries(ponglab_widgets PRIVATE PkgConfig::Desktop)
  target_compile_definitions(ponglab_widgets PRIVATE PONGLAB_HAS_XKB PONGLAB_HAS_PULSE)
endif()
target_precompile_headers(ponglab_widgets PRIVATE ${PONGLAB_PRECOMPILED})

# The Source tab shows the very files that were compiled.
file(GLOB_RECURSE algorithms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/collision/*.cpp
     ${PROJECT_SOURCE_DIR}/core/ai/*.cpp ${PROJECT_SOURCE_DIR}/core/program/method.cpp
     ${PROJECT_SOURCE_DIR}/core/game/logged_*.cpp)
qt_add_resources(ponglab_widgets algorithms PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${algorithms})
qt_add_resources(ponglab_widgets icon PREFIX / BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/resources/desktop/org.ponglab.PongLab.svg)
