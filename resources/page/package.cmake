# The folder for a static host.
install(FILES page/page.css DESTINATION .)
install(FILES desktop/org.ponglab.PongLab.svg DESTINATION . RENAME icon.svg)
install_download_licenses(licenses emscripten)
install(FILES ${PROJECT_BINARY_DIR}/ponglab-source.tar.xz DESTINATION licenses)

# One classic script, since modules cannot find each other on a host that redirects each file.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
install(CODE "
  execute_process(COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/main.js --bundle --global-name=ponglab
                          --alias:compiled-program=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab.js
                          --outfile=\${CMAKE_INSTALL_PREFIX}/page.js --log-level=warning
                  COMMAND_ERROR_IS_FATAL ANY)")

# Python. Its worker can fetch nothing, so Pyodide's JavaScript is bundled with the worker's.
set(pyodide_version 314.0.8)
set(python ${CMAKE_CURRENT_BINARY_DIR}/python)
fetch_and_unpack(${python} https://registry.npmjs.org/pyodide/-/pyodide-${pyodide_version}.tgz
                 9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb)
configure_file(licenses/pyodide.txt.in licenses/pyodide.txt @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/licenses/pyodide.txt DESTINATION licenses)
install(FILES ${PONGLAB_NOTICES}/../common-licenses/MPL-2.0 DESTINATION licenses RENAME MPL-2.0.txt)
install(FILES ${PONGLAB_NOTICES}/python3.13/copyright DESTINATION licenses RENAME python.txt)
install(CODE "
  execute_process(COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/python_worker.js --bundle --minify
                          --alias:pyodide=${python}/package --external:node:* --external:ws
                          --define:import.meta.url=location.href --outfile=${python}/worker.js --log-level=error
                  COMMAND_ERROR_IS_FATAL ANY)")

find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(OUTPUT ${python}/library.zip
                   COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/python_library.js ${python}/package
                           ${python}/library.zip ${python_modules}
                   DEPENDS page/python_library.js page/python_library.py)
add_custom_target(python_library DEPENDS ${python}/library.zip)
add_dependencies(ponglab python_library)

install(CODE "
  set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab.wasm)
  set(python ${python})")
install(SCRIPT page/packs.cmake)
