# The libraries that Linux has as packages, for the platforms that do not.
#
# LUA, GIFLIB, FMT, MD4C, ZLIB, LIBZIP and SDL name their unpacked sources.
# HEADERS names a folder with the headers of the others.
cmake_minimum_required(VERSION 3.25)
project(PongLabLibraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
endif()

set(FMT_INSTALL ON CACHE BOOL "")
add_subdirectory(${FMT} fmt)

file(GLOB lua ${LUA}/src/*.c)
list(FILTER lua EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${lua} PROPERTIES LANGUAGE CXX)
add_library(LuaCxx STATIC ${lua})
set(headers lua.h luaconf.h lualib.h lauxlib.h)
list(TRANSFORM headers PREPEND ${LUA}/src/)
install(FILES ${headers} TYPE INCLUDE)
install(TARGETS LuaCxx EXPORT LuaCxx INCLUDES DESTINATION include)
install(EXPORT LuaCxx NAMESPACE LuaCxx:: FILE LuaCxxConfig.cmake DESTINATION lib/cmake/LuaCxx)

set(gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif PREPEND ${GIFLIB}/)
add_library(gif STATIC ${gif})
install(TARGETS gif)
install(FILES ${GIFLIB}/gif_lib.h TYPE INCLUDE)

# A static Qt holds a copy of its own, so the one function of this copy gets another name.
add_library(md4c STATIC ${MD4C}/src/md4c.c)
target_compile_definitions(md4c PUBLIC md_parse=ponglab_md_parse)
install(FILES ${MD4C}/src/md4c.h TYPE INCLUDE)
install(TARGETS md4c EXPORT md4c INCLUDES DESTINATION include)
install(EXPORT md4c NAMESPACE md4c:: FILE md4cConfig.cmake DESTINATION lib/cmake/md4c)

# Only what libzip needs of zlib. The copy in a static Qt gives its functions other names.
set(zlib adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib PREPEND ${ZLIB}/)
add_library(zip_zlib STATIC ${zlib})
target_include_directories(zip_zlib PUBLIC $<BUILD_INTERFACE:${ZLIB}>)
add_library(ZLIB::ZLIB ALIAS zip_zlib)
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config.cmake "")
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE ON)")

foreach(part ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
             ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES
             BUILD_DOC BUILD_SHARED_LIBS LIBZIP_DO_INSTALL)
  set(${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${LIBZIP} libzip)
set_target_properties(zip PROPERTIES EXPORT_NAME Zip)
install(FILES ${LIBZIP}/lib/zip.h ${libzip_BINARY_DIR}/zipconf.h TYPE INCLUDE)
install(TARGETS zip zip_zlib EXPORT Zip INCLUDES DESTINATION include)
install(EXPORT Zip NAMESPACE Zip:: FILE ZipConfig.cmake DESTINATION lib/cmake/Zip)

# Only its gamepads. A page has the browser's.
if(NOT EMSCRIPTEN)
  foreach(part SHARED TEST AUDIO RENDER OPENGL OPENGLES VULKAN POWER SENSOR LOCALE)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
  add_subdirectory(${SDL} sdl)
endif()

function(install_headers package target folder)
  add_library(${package} INTERFACE)
  set_target_properties(${package} PROPERTIES EXPORT_NAME ${target})
  install(DIRECTORY ${HEADERS}/${folder} TYPE INCLUDE)
  install(TARGETS ${package} EXPORT ${package} INCLUDES DESTINATION include)
  install(EXPORT ${package} NAMESPACE ${package}:: FILE ${package}Config.cmake
          DESTINATION lib/cmake/${package})
endfunction()

install_headers(tomlplusplus tomlplusplus toml++)
install_headers(nlohmann_json nlohmann_json nlohmann)
install_headers(FastFloat fast_float fast_float)
install(DIRECTORY ${HEADERS}/utf8cpp TYPE INCLUDE)
