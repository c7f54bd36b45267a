cmake_minimum_required(VERSION 3.22)
project(Tacit VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(TACIT_BUILD_TESTS "Build the tests" ON)
option(TACIT_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets Svg 3DCore 3DRender)
find_package(Qt6Keychain REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Modules.cmake)

# The programs find their editable data at ../share/tacit.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/tacit")
foreach(folder resources scenarios)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/tacit/${folder}" SYMBOLIC)
endforeach()

add_subdirectory(app)
add_subdirectory(ui)
