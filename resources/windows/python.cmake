# The folder `python` beside the program: as much of conda-forge's Python as a script may use.
set(unpacked ${CMAKE_CURRENT_BINARY_DIR}/python)

# A package is a zip of two archives: its files, and what is known about it.
function(fetch_conda_package name version sha256 license)
  set(folder ${unpacked}/${name})
  file(REMOVE_RECURSE ${folder})
  fetch_and_unpack(${folder} https://conda.anaconda.org/conda-forge/win-64/${name}-${version}.conda ${sha256})
  foreach(part pkg info)
    file(ARCHIVE_EXTRACT INPUT ${folder}/${part}-${name}-${version}.tar.zst DESTINATION ${folder})
  endforeach()
  install(FILES ${folder}/info/licenses/${license} DESTINATION licenses RENAME conda-forge-${name}.txt)
endfunction()

fetch_conda_package(python 3.14.6-h53f6dd8_102_cp314
                    9faac11f2b7813585f428310df3768e2a465205d76c3829f8ccbd05e6b98764f LICENSE)
fetch_conda_package(libmpdec 4.0.0-hfd05255_2
                    f07e451de3db1836b87f7aedf95c8e65cdb06c0e6105329ba24bb5f7b5c75e2a COPYRIGHT.txt)
fetch_conda_package(libzlib 1.3.2-hfd05255_3
                    0629c2cc0404d3bb29d6baa7b4ba62da80797015e86de050db81ea5a07050527 LICENSE)

# Only their compiled form, which starts much sooner.
set(library ${unpacked}/library)
file(REMOVE_RECURSE ${library})
foreach(module IN LISTS python_modules)
  set(from ${unpacked}/python/Lib)
  file(GLOB found RELATIVE ${from} ${from}/__pycache__/${module}.cpython-314.pyc
       ${from}/${module}/__pycache__/*.cpython-314.pyc)
  if(NOT found)
    message(FATAL_ERROR "Python's library has no ${module}")
  endif()
  foreach(path IN LISTS found)
    string(REGEX REPLACE "__pycache__/|\\.cpython-314" "" plain ${path})
    configure_file(${from}/${path} ${library}/${plain} COPYONLY)
  endforeach()
endforeach()
file(GLOB entries RELATIVE ${library} ${library}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ../python314.zip --format=zip ${entries}
                WORKING_DIRECTORY ${library} COMMAND_ERROR_IS_FATAL ANY)

# Python finds its library by that zip. A ._pth file would do too, but would make it ignore PYTHONHASHSEED.
install(FILES ${unpacked}/python/python.exe ${unpacked}/python/python314.dll ${unpacked}/python314.zip
              ${unpacked}/libmpdec/Library/bin/libmpdec-4.dll ${unpacked}/libzlib/zlib.dll
        DESTINATION python)
install(FILES ${unpacked}/python/DLLs/_decimal.pyd ${unpacked}/python/DLLs/unicodedata.pyd
        DESTINATION python/DLLs)

add_library(vcruntime140 SHARED windows/vcruntime140.def)
set_target_properties(vcruntime140 PROPERTIES PREFIX "" LINKER_LANGUAGE CXX)
target_link_options(vcruntime140 PRIVATE -nostdlib LINKER:--entry=0)
add_dependencies(ponglab vcruntime140)
install(TARGETS vcruntime140 RUNTIME DESTINATION python)
