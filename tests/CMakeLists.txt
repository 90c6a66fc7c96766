find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab")
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  add_compile_definitions(SANITIZED=true)
else()
  add_compile_definitions(SANITIZED=false)
endif()
set(CMAKE_UNITY_BUILD OFF) # each test has its own helpers, and its own `using namespace`

# The flags of every test, and the one header that is precompiled with them.
add_library(test_base STATIC support/runner.cpp)
target_link_libraries(test_base PUBLIC ponglab_core Qt6::Test Qt6::Widgets Qt6::Concurrent Qt6::Multimedia)
target_link_libraries(test_base PUBLIC nlohmann_json::nlohmann_json)
target_precompile_headers(test_base PRIVATE <QTest> <QProcess> <QTemporaryDir> ${PONGLAB_PRECOMPILED})
if(NOT MSVC)
  # A test takes longer to optimize than to run.
  target_compile_options(test_base PUBLIC -Og)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
  target_compile_options(test_base PUBLIC -Wno-conversion) # Qt's own QTRY macros narrow
endif()

# For the programs that have no widgets, and run Python all the same.
add_library(test_processes STATIC ../widgets/desktop/child_process.cpp ../widgets/desktop/python_process.cpp)
target_link_libraries(test_processes PUBLIC ponglab_core Qt6::Core)

# A folder is one program, <folder>_tests. Each *_test.cpp in it is one CTest test, and one process.
function(add_tests_in folder application)
  set(target ${folder}_tests)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${target} ${files} support/main.cpp)
  set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE test_base ${ARGN})
  target_precompile_headers(${target} REUSE_FROM test_base)
  target_compile_definitions(${target} PRIVATE TEST_APPLICATION=${application})
  if(MINGW)
    target_link_options(${target} PRIVATE LINKER:--stack=8388608) # as the program has
  endif()
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
    # CTest keeps the time limit, since Qt Test's own five minutes would end the longer runs.
    set_tests_properties(${folder}/${name} PROPERTIES
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=86400000")
  endforeach()
endfunction()

add_tests_in(core QCoreApplication LuaCxx::LuaCxx test_processes)
if(NOT LINUX)
  return() # the rest use its shell, its display server and its limits
endif()

add_tests_in(lessons QCoreApplication ponglab_lessons test_processes)
add_tests_in(widgets QApplication ponglab_app SDL2::SDL2)
target_sources(widgets_tests PRIVATE support/window.h)
add_tests_in(end_to_end QCoreApplication ponglab_lessons test_processes)
add_dependencies(end_to_end_tests ponglab)
add_test(NAME end_to_end/old-release COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/old-release)
set_tests_properties(end_to_end/old-release PROPERTIES SKIP_RETURN_CODE 77) # not Debian or a relative
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize") # a sanitizer's library must be loaded first
  add_test(NAME end_to_end/autograder
           COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/autograder.py $<TARGET_FILE:ponglab>)
  set_tests_properties(end_to_end/autograder PROPERTIES SKIP_RETURN_CODE 77) # no root of its own allowed
endif()
# Once more, with the C library's code for processors that have no fused multiply-add.
add_test(NAME core/determinism_test/without-fma COMMAND core_tests determinism_test)
set_tests_properties(core/determinism_test/without-fma PROPERTIES
                     ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4)

add_subdirectory(bench)
add_subdirectory(fuzz)
