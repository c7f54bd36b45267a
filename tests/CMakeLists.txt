find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)
if(TACIT_SANITIZE)
    set(sanitized ON)
    set(patience 1500)
else()
    set(patience 300)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(tacit_test_support STATIC ${support})
target_include_directories(tacit_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(tacit_test_support PUBLIC tacit_authoring tacit_web tacit_exchange Qt6::Test)
target_compile_definitions(tacit_test_support PRIVATE TACIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TACIT_IS_SANITIZED=$<BOOL:${sanitized}>)
target_precompile_headers(tacit_test_support REUSE_FROM precompiled_core)
tacit_optimise_lightly(tacit_test_support)

# One program for each folder, which keeps linking quick, and one CTest entry for each *_test.cpp in it.
function(tacit_test_program folder precompiled)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    add_executable(${folder}-tests ${files})
    target_link_libraries(${folder}-tests PRIVATE tacit_test_support)
    tacit_prepare(${folder}-tests ${precompiled})
    tacit_optimise_lightly(${folder}-tests)
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        get_filename_component(suite "${file}" NAME_WE)
        add_test(NAME ${suite} COMMAND ${ARGN} $<TARGET_FILE:${folder}-tests> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT ${patience})
        if(ARGN)
            # Two at once could be given the same display.
            set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

tacit_test_program(app core)
add_dependencies(app-tests tacit-cli)

add_library(tacit_parsers STATIC fuzz/parsers.cpp fuzz/seeds.cpp)
target_link_libraries(tacit_parsers PUBLIC tacit_test_support tacit_cli)
target_precompile_headers(tacit_parsers REUSE_FROM precompiled_core)
target_link_libraries(app-tests PRIVATE tacit_parsers)
# Without libFuzzer it is only compiled, so that it cannot fall behind.
if(TACIT_SANITIZE MATCHES fuzzer)
    add_executable(tacit-fuzz fuzz/main.cpp)
    target_link_options(tacit-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(tacit-fuzz OBJECT fuzz/main.cpp)
endif()
target_link_libraries(tacit-fuzz PRIVATE tacit_parsers)
target_precompile_headers(tacit-fuzz REUSE_FROM precompiled_core)

add_executable(reader-bench bench/reader_bench.cpp)
target_link_libraries(reader-bench PRIVATE tacit_test_support)
target_precompile_headers(reader-bench REUSE_FROM precompiled_core)

if(XVFB_RUN)
    set(display "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 1280x720x24")
endif()
tacit_test_program(ui widgets ${display})
target_link_libraries(ui-tests PRIVATE tacit_ui_shell)
add_dependencies(ui-tests tacit tacit-cli)

# It reads /proc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(tacit-bench bench/main.cpp bench/bench.cpp bench/slow_service.cpp bench/throughput.cpp
                               bench/window.cpp bench/hosting.cpp)
    target_link_libraries(tacit-bench PRIVATE tacit_ui_shell tacit_test_support PkgConfig::HTTPLIB)
    add_dependencies(tacit-bench tacit tacit-cli)
    target_precompile_headers(tacit-bench REUSE_FROM precompiled_widgets)
    set_source_files_properties(bench/slow_service.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

# These need what is not part of the project, and CTest should say so when it is absent.
set_tests_properties(published_data_test published_logs_test export_test a2a_sdk_test provider_sdk_test
                     r_analysis_test real_model_test browser_test proxy_test
                     PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   :")
set_tests_properties(real_model_test PROPERTIES TIMEOUT 7200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)
