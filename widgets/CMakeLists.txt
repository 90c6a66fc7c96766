file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
set(browser_sources ${sources})
list(FILTER browser_sources INCLUDE REGEX "/widgets/browser/")
list(REMOVE_ITEM sources ${browser_sources})
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/widgets/desktop/")
endif()
add_library(ponglab_widgets STATIC ${sources})
batch_by_folder(ponglab_widgets ${sources})
set_target_properties(ponglab_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(ponglab_widgets PUBLIC ponglab_lessons Qt6::Widgets)
if(NOT EMSCRIPTEN)
  target_link_libraries(ponglab_widgets PUBLIC Qt6::Concurrent PRIVATE Qt6::Multimedia SDL2::SDL2)
endif()
target_link_libraries(ponglab_widgets PRIVATE Qt6::Svg GIF::GIF nlohmann_json::nlohmann_json)

if(EMSCRIPTEN OR PONGLAB_CHECK_PAGE)
  if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10) # before that, each came with its public module
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS CorePrivate GuiPrivate)
  endif()
  add_library(ponglab_browser OBJECT ${browser_sources})
  batch_by_folder(ponglab_browser ${browser_sources})
  set_target_properties(ponglab_browser PROPERTIES AUTOMOC ON)
  target_compile_definitions(ponglab_browser PRIVATE QT_STATICPLUGIN)
  target_link_libraries(ponglab_browser PUBLIC ponglab_widgets nlohmann_json::nlohmann_json
                                        PRIVATE Qt6::CorePrivate Qt6::GuiPrivate)
endif()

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

# The fonts come from the system's packages, or from a folder that PONGLAB_FONTS names.
foreach(name Inter-Regular.otf Inter-Italic.otf Inter-SemiBold.otf Inter-Bold.otf DejaVuSans.ttf
             DejaVuSansMono.ttf)
  find_file(font_${name} ${name} HINTS ${PONGLAB_FONTS}
            PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/dejavu
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set_source_files_properties(${font_${name}} PROPERTIES QT_RESOURCE_ALIAS ${name})
  list(APPEND fonts ${font_${name}})
endforeach()
qt_add_resources(ponglab_widgets fonts PREFIX /fonts FILES ${fonts} OPTIONS --no-compress)
