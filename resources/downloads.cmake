# What goes into a download and is no Debian package. A file that is already in this folder is not fetched again.
set(PONGLAB_DOWNLOADS ${PROJECT_BINARY_DIR}/downloads CACHE PATH "Holds the archives that the build fetches")

function(fetch_and_unpack folder address sha256)
  cmake_path(GET address FILENAME name)
  file(DOWNLOAD ${address} ${PONGLAB_DOWNLOADS}/${name} EXPECTED_HASH SHA256=${sha256} TLS_VERIFY ON
       INACTIVITY_TIMEOUT 60)
  file(ARCHIVE_EXTRACT INPUT ${PONGLAB_DOWNLOADS}/${name} DESTINATION ${folder})
endfunction()
