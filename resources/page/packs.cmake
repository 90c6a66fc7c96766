# Run at install time: packs `program` and the parts in `python`, and writes their sizes into index.html.

# The name does not end in .gz, which some hosts would unpack on the way. See download.js for its twin.
function(write_pack name size)
  set(pack ${CMAKE_INSTALL_PREFIX}/${name}.pack)
  execute_process(COMMAND cat ${ARGN} COMMAND gzip -9 -n OUTPUT_FILE ${pack} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND base64 --wrap=0 ${pack} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${pack}.js "window.ponglabPack = '${text}';")
  file(SIZE ${pack} bytes)
  set(${size} ${bytes} PARENT_SCOPE)
endfunction()

write_pack(ponglab PONGLAB_PACKED_BYTES ${program})

set(parts ${python}/worker.js ${python}/package/pyodide.asm.wasm ${python}/library.zip)
foreach(part IN LISTS parts)
  file(SIZE ${part} size)
  list(APPEND sizes ${size})
endforeach()
list(JOIN sizes " " sizes)
file(WRITE ${python}/sizes "${sizes}\n")
write_pack(python PONGLAB_PYTHON_BYTES ${python}/sizes ${parts})

configure_file(${CMAKE_CURRENT_LIST_DIR}/index.html ${CMAKE_INSTALL_PREFIX}/index.html @ONLY)
