# One static library for each folder, and the precompiled headers that they share.

function(tacit_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;USES")
    set(source "${PROJECT_BINARY_DIR}/precompiled/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(precompiled_${name} OBJECT "${source}")
    target_link_libraries(precompiled_${name} PUBLIC ${ARG_USES})
    target_precompile_headers(precompiled_${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(core_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <set> <string> <variant>
                 <vector> <fmt/format.h> <nlohmann/json.hpp> <QCoreApplication> <QDateTime> <QDir> <QFuture>
                 <QRegularExpression> <QTimer>)
tacit_precompiled(core HEADERS ${core_headers} USES fmt::fmt Qt6::Core nlohmann_json::nlohmann_json)
tacit_precompiled(widgets HEADERS ${core_headers} <QtWidgets>
                  USES fmt::fmt Qt6::Widgets nlohmann_json::nlohmann_json)

# Gives a target the shared headers and moc. CMake would compile moc's code apart, and so parse the target's
# headers twice, but a file that includes that code can join the target's one unit.
function(tacit_prepare target precompiled)
    target_precompile_headers(${target} REUSE_FROM precompiled_${precompiled})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT CMAKE_CONFIGURATION_TYPES)
        set(stem "${CMAKE_CURRENT_BINARY_DIR}/${target}")
        file(CONFIGURE OUTPUT "${stem}_moc.cpp" CONTENT "#include \"${stem}_autogen/mocs_compilation.cpp\"
")
        target_sources(${target} PRIVATE "${stem}_moc.cpp")
        set_source_files_properties("${stem}_autogen/mocs_compilation.cpp" PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()

# For code that no benchmark spends its time in, which then compiles a quarter sooner.
function(tacit_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
    endforeach()
endfunction()

# tacit_module(FOLDER [USES targets...] [PRIVATE targets...])
#
# The target of app/match is tacit_match, and that of ui/workspaces/home is tacit_ui_home. A module's headers are
# reached through forwarding headers in a folder of its own, so including one from a module that is not under USES
# does not compile.
function(tacit_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PRIVATE")
    get_filename_component(name "${folder}" NAME)
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/ui")
        set(target tacit_ui_${name})
        set(prefix ui/)
        set(precompiled widgets)
    else()
        set(target tacit_${name})
        set(precompiled core)
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
         "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    set(forwarding "${PROJECT_BINARY_DIR}/include/${target}")
    foreach(file IN LISTS files)
        if(file MATCHES "\\.h$")
            file(CONFIGURE OUTPUT "${forwarding}/${prefix}${file}"
                 CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${file}\"\n")
        endif()
    endforeach()
    add_library(${target} STATIC ${files})
    target_include_directories(${target} PUBLIC "${forwarding}")
    target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    tacit_prepare(${target} ${precompiled})

    # The linter's time goes on other people's headers, so it takes many modules as one unit: all of ui/, and app/ in
    # two halves that can be checked at once.
    if(TACIT_LINT)
        get_filename_component(tree "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
        if(tree STREQUAL "app" AND TARGET tacit_stats)
            set(tree upper_app)
        endif()
        if(NOT TARGET whole_${tree})
            add_library(whole_${tree} OBJECT)
        endif()
        target_sources(whole_${tree} PRIVATE ${files})
        target_link_libraries(whole_${tree} PRIVATE ${target} ${ARG_PRIVATE})
        target_compile_definitions(whole_${tree} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    endif()
endfunction()
