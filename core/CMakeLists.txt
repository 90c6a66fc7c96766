# Presets and scripts are ordinary files, compiled in so that the program needs none beside it.
# This writes a row `{"name", "text"},` for each file that matches. With NAME, a name keeps its suffix.
function(embed_files pattern output)
  file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern})
  set(rows "")
  set(part NAME_WE)
  if(ARGN)
    set(part ${ARGN})
  endif()
  foreach(path IN LISTS paths)
    get_filename_component(name ${path} ${part})
    file(READ ${path} text)
    string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  file(CONFIGURE OUTPUT generated/${output} CONTENT "@rows@" @ONLY)
endfunction()

embed_files(resources/presets/*.toml preset_rows.inc)
embed_files(resources/scripts/*.* twin_rows.inc NAME)
embed_files(resources/scripts/full/*.* full_twin_rows.inc NAME)
embed_files(resources/scripts/starters/*.* starter_rows.inc NAME)
embed_files(resources/scripts/examples/*.* example_rows.inc NAME)
embed_files(resources/scripts/pygame/game.py pygame_rows.inc)
embed_files(core/script/python/harness/*.py harness_rows.inc)
embed_files(core/script/lua/prelude.lua prelude_row.inc)
embed_files(resources/probes/python/*.py python_probe_rows.inc)
embed_files(resources/probes/love/*.lua love_probe_rows.inc)
embed_files(resources/probes/canvas/*.js canvas_probe_rows.inc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ponglab_core STATIC ${sources})
target_include_directories(ponglab_core PUBLIC ${PROJECT_SOURCE_DIR}
                                        PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(ponglab_core PUBLIC fmt::fmt FastFloat::fast_float
                                   PRIVATE tomlplusplus::tomlplusplus LuaCxx::LuaCxx)
target_include_directories(ponglab_core SYSTEM PRIVATE ${UTFCPP_HEADERS})

# The simulation is worth more of the optimizer's time than the windows, whose work Qt does.
set(PONGLAB_CORE_FLAGS "" CACHE STRING "Further compiler options for core")
target_compile_options(ponglab_core PRIVATE ${PONGLAB_CORE_FLAGS})

batch_by_folder(ponglab_core ${sources})
# The tick is one batch, so that the compiler can inline across its many small files.
list(FILTER sources INCLUDE REGEX "/core/(geometry|model|collision|referee|ai|game)/[^.]*\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP tick_sources)
