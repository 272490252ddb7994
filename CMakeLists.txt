# Builds, tests and installs Scree by calling the Go tool:
#
#   cmake -B build && cmake --build build && ctest --test-dir build && cmake --install build
cmake_minimum_required(VERSION 3.20)
project(Scree DESCRIPTION "A 2D physics sandbox and game on an engine of its own" LANGUAGES NONE)

option(SCREE_WINDOW "Build the window, which needs C and C++ compilers and the OpenGL headers" ON)

find_program(GO go HINTS ENV PATH PATHS /usr/local/go/bin REQUIRED)
set(go_env CGO_ENABLED=0)
if(SCREE_WINDOW)
  set(go_env CGO_ENABLED=1)
  # clang compiles the window's libraries five times as fast as gcc. It goes by its bare name, so
  # that Go's build cache is shared with the scripts.
  find_program(CLANG clang++)
  if(CLANG AND NOT DEFINED ENV{CC})
    list(APPEND go_env CC=clang CXX=clang++)
  endif()
endif()
set(go "${CMAKE_COMMAND}" -E env ${go_env} "${GO}")

set(program "${PROJECT_BINARY_DIR}/bin/scree")
if(WIN32)
  string(APPEND program .exe)
endif()

# It runs every time, since the Go tool knows best what has changed.
add_custom_target(scree ALL
  COMMAND ${go} build -o "${program}" .
  BYPRODUCTS "${program}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building scree; the first time takes some minutes"
  VERBATIM)

enable_testing()
add_test(NAME packages COMMAND ${go} test ./... WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_test(NAME program COMMAND "${program}" run "${PROJECT_SOURCE_DIR}/examples/scenes/ramp.json" --steps 60)

install(PROGRAMS "${program}" DESTINATION bin)
install(FILES README.md DESTINATION share/doc/scree)
install(DIRECTORY docs DESTINATION share/doc/scree)
