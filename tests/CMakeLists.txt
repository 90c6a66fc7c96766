find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab")
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  add_compile_definitions(SANITIZED=true)
else()
  add_compile_definitions(SANITIZED=false)
endif()

# Each *_test.cpp in a folder is one program and one CTest test. <folder>_tests builds them all.
function(add_tests_in folder)
  add_custom_target(${folder}_tests)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    set(target ${folder}_${name})
    add_executable(${target} ${file})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND folder MATCHES "widgets|end_to_end")
      target_compile_options(${target} PRIVATE -Wno-conversion) # Qt's own QTRY macros narrow
    endif()
    if(MINGW)
      target_link_options(${target} PRIVATE LINKER:--stack=8388608) # as the program has
    endif()
    add_dependencies(${folder}_tests ${target})
    if(folder STREQUAL "end_to_end")
      add_dependencies(${target} ponglab)
    endif()
    add_test(NAME ${folder}/${name} COMMAND ${target})
    # CTest keeps the time limit, since Qt Test's own five minutes would end the longer runs.
    set_tests_properties(${folder}/${name} PROPERTIES
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=86400000")
  endforeach()
endfunction()

add_tests_in(core ponglab_core)
if(NOT LINUX)
  return() # the rest use its shell, its display server and its limits
endif()

add_library(window_test_base STATIC support/window.h)
target_link_libraries(window_test_base PUBLIC ponglab_app Qt6::Test)

add_tests_in(lessons ponglab_lessons)
add_tests_in(widgets window_test_base)
target_link_libraries(widgets_sound_test PRIVATE Qt6::Multimedia)
add_tests_in(end_to_end ponglab_core Qt6::Gui)
# Once more, with the C library's code for processors that have no fused multiply-add.
add_test(NAME core/determinism_test/without-fma COMMAND core_determinism_test)
set_tests_properties(core/determinism_test/without-fma PROPERTIES
                     ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4)

add_subdirectory(bench)
add_subdirectory(fuzz)
