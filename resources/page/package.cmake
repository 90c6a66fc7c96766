# The folder for a static host.
file(GLOB scripts CONFIGURE_DEPENDS page/*.js)
list(FILTER scripts EXCLUDE REGEX "/imports\\.js$")
install(FILES ${scripts} page/page.css ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab.js DESTINATION .)
install(FILES desktop/org.ponglab.PongLab.svg DESTINATION . RENAME icon.svg)
install_download_licenses(licenses emscripten)
install(FILES ${PROJECT_BINARY_DIR}/ponglab-source.tar.xz DESTINATION licenses)

# The name does not end in .gz, which some hosts would unpack on the way.
install(CODE "
  set(pack \${CMAKE_INSTALL_PREFIX}/ponglab.pack)
  execute_process(COMMAND gzip -9 -n -c ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ponglab.wasm
                  OUTPUT_FILE \${pack} COMMAND_ERROR_IS_FATAL ANY)
  file(SIZE \${pack} PONGLAB_PACKED_BYTES)
  configure_file(${CMAKE_CURRENT_SOURCE_DIR}/page/index.html \${CMAKE_INSTALL_PREFIX}/index.html @ONLY)")
