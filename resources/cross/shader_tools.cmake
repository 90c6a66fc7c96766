# Stands for Qt's ShaderTools package: the host's tool and its CMake functions, without the library.
find_package(Qt6ShaderToolsTools REQUIRED PATHS ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
