cmake_minimum_required(VERSION 3.25)
project(PongLab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
  # With paths relative to the checkout, one checkout can use what another compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros
      CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    add_compile_options(-fdebug-prefix-map=${PROJECT_SOURCE_DIR}=.) # -g1 would name the checkout
  endif()
endif()

if(MSVC)
  # The source is UTF-8. /fp:precise fuses no multiply-add.
  add_compile_options(/utf-8 /permissive- /Zc:__cplusplus /fp:precise /bigobj /W3)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
  # Fused multiply-add rounds differently from one machine to the next, which would break replays.
  add_compile_options(-ffp-contract=off)
  # Table rows name only the fields that they need, and indices are plain ints.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual
                      -Wno-missing-field-initializers -Wno-sign-conversion)
endif()

# CI asks for this. A user's newer compiler must not fail the build with a new warning.
set(CMAKE_COMPILE_WARNING_AS_ERROR "$ENV{PONGLAB_STRICT}" CACHE BOOL "Treat warnings as errors")

# Headers take longer to compile than our own code, so each folder is compiled as one file. Within a
# folder, names that are local to a file must therefore differ.
option(CMAKE_UNITY_BUILD "Compile each folder's sources as one file" ON)
function(batch_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    string(REGEX MATCH "^[a-z_]+/" folder ${path})
    string(MAKE_C_IDENTIFIER "${folder}sources" batch)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
  endforeach()
endfunction()

if(WIN32)
  enable_language(RC)
endif()
if(EMSCRIPTEN)
  # Sizes have 32 bits there, and no count of ticks or rows comes near that.
  add_compile_options(-fwasm-exceptions -Wno-shorten-64-to-32)
  find_package(Qt6 6.8 REQUIRED COMPONENTS Widgets Svg)
else()
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Svg Concurrent)
  find_package(SDL2 2.26 REQUIRED) # for gamepads
endif()
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED) # libc++ has no std::from_chars for doubles
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(md4c REQUIRED)
find_package(GIF REQUIRED)
# utfcpp is only headers, and the name of its CMake target differs from one version to the next.
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
# Lua built as C++, whose errors unwind the stack instead of jumping over destructors.
# Away from Linux, resources/cross/libraries builds it.
find_package(LuaCxx CONFIG QUIET)
if(NOT LuaCxx_FOUND)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
  add_library(LuaCxx::LuaCxx ALIAS PkgConfig::Lua)
endif()

# Debian's CMake package of libzip asks for programs that libzip-dev does not bring.
find_package(Zip CONFIG QUIET)
if(NOT Zip_FOUND)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Libzip REQUIRED IMPORTED_TARGET libzip)
  add_library(Zip::Zip ALIAS PkgConfig::Libzip)
endif()

# Parsing these is more than half of the time that a Qt file takes.
set(PONGLAB_PRECOMPILED <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDir> <QKeyEvent> <QLabel>
                        <QLineEdit> <QMessageBox> <QPainter> <QPainterPath> <QPushButton> <QTimer>
                        <fmt/format.h> <algorithm> <deque> <functional> <optional> <set> <span> <variant>
                        <vector>)

option(PONGLAB_CHECK_PAGE "Compile the browser's own C++ too, for the warnings and the linter" OFF)

add_subdirectory(core)
add_subdirectory(lessons)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING AND EXISTS ${PROJECT_SOURCE_DIR}/tests) # the source in a download has none
  enable_testing()
  add_subdirectory(tests)
endif()
