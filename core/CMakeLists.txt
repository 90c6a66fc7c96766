# The presets are ordinary scenario files, compiled in so that the program needs none beside it.
file(GLOB preset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.toml)
set(preset_rows "")
foreach(path IN LISTS preset_files)
  get_filename_component(id ${path} NAME_WE)
  file(READ ${path} text)
  string(APPEND preset_rows "Preset{\"${id}\", R\"toml(${text})toml\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT generated/preset_rows.inc CONTENT "@preset_rows@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ponglab_core STATIC ${sources})
target_include_directories(ponglab_core PUBLIC ${PROJECT_SOURCE_DIR}
                                        PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
list(FILTER sources INCLUDE REGEX "/core/(geometry|model|collision|referee|ai|game)/[^.]*\\.cpp$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${PONGLAB_LTO_COMPILE}")
target_link_libraries(ponglab_core PUBLIC fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
