file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ponglab_app STATIC ${sources})
set_target_properties(ponglab_app PROPERTIES AUTOMOC ON)
target_link_libraries(ponglab_app PUBLIC ponglab_widgets PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(ponglab_app PRIVATE ${PONGLAB_PRECOMPILED})
target_compile_definitions(ponglab_app PRIVATE PONGLAB_VERSION="${PROJECT_VERSION}")

set(starter_folder ${PROJECT_SOURCE_DIR}/resources/starters)
file(GLOB starters CONFIGURE_DEPENDS ${starter_folder}/*/*.*)
qt_add_resources(ponglab_app starters PREFIX /starters BASE ${starter_folder} FILES ${starters})

add_executable(ponglab main.cpp)
target_link_libraries(ponglab PRIVATE ponglab_app)
set_target_properties(ponglab PROPERTIES PONGLAB_LTO ON)
set_target_properties(ponglab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a Qt outside the system
