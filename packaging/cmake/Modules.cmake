# One static library for each folder, and the precompiled headers that they share.

function(tacit_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;USES")
    set(source "${PROJECT_BINARY_DIR}/precompiled/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(precompiled_${name} OBJECT "${source}")
    target_link_libraries(precompiled_${name} PUBLIC ${ARG_USES})
    target_precompile_headers(precompiled_${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(standard_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <set> <string>
                     <variant> <vector> <fmt/format.h>)
set(core_headers ${standard_headers} <nlohmann/json.hpp> <QCoreApplication> <QDateTime> <QDir> <QTimer>)
tacit_precompiled(standard HEADERS ${standard_headers} USES fmt::fmt)
tacit_precompiled(core HEADERS ${core_headers} USES fmt::fmt Qt6::Core nlohmann_json::nlohmann_json)
tacit_precompiled(widgets HEADERS ${core_headers} <QtWidgets>
                  USES fmt::fmt Qt6::Widgets nlohmann_json::nlohmann_json)

# tacit_module(NAME PRECOMPILED standard|core|widgets [MOC] [USES targets...] [PRIVATE targets...])
#
# A module's headers are reached through forwarding headers in a folder of its own, so including one
# from a module that is not under USES does not compile.
function(tacit_module name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "MOC" "PRECOMPILED" "USES;PRIVATE")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${name}/*.cpp" "${name}/*.h")
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    set(forwarding "${PROJECT_BINARY_DIR}/include/${name}")
    foreach(file IN LISTS files)
        if(file MATCHES "\\.h$")
            file(CONFIGURE OUTPUT "${forwarding}/${file}"
                 CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${file}\"\n")
        endif()
    endforeach()
    add_library(tacit_${name} STATIC ${files})
    target_include_directories(tacit_${name} PUBLIC "${forwarding}")
    target_link_libraries(tacit_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    target_precompile_headers(tacit_${name} REUSE_FROM precompiled_${ARG_PRECOMPILED})
    set_target_properties(tacit_${name} PROPERTIES AUTOMOC ${ARG_MOC})
endfunction()
