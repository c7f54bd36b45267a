# Warnings, and what keeps a build quick on two cores.

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initializers leave fields to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports both falsely inside std::string and std::optional when it optimises.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # It also takes a source in a unity build for a header, and then objects to each lambda in a coroutine.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(TACIT_WARNINGS_AS_ERRORS)
    add_compile_options($<IF:$<CXX_COMPILER_ID:MSVC>,/WX,-Werror>)
endif()
if(TACIT_SANITIZE)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${TACIT_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TACIT_SANITIZE})
    if(TACIT_SANITIZE MATCHES fuzzer)
        # Tracing every comparison slows the reader more than it guides the fuzzer.
        add_compile_options(-fno-sanitize-coverage=trace-cmp)
    endif()
endif()
# With -fPIC, GCC would otherwise not inline a function that a library loaded later could replace.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-semantic-interposition)
endif()
# Qt asks for this; setting it everywhere lets all targets share precompiled headers.
if(UNIX)
    add_compile_options(-fPIC)
endif()

# Collecting garbage is a tenth of GCC's work on a large unit. This lets it use a gigabyte first.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold TACIT_CAN_USE_MOLD)
    if(TACIT_CAN_USE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# Each target is compiled as one unit, so that the templates of Qt and of the JSON library are instantiated once
# for it and not once for each file. Names in unnamed namespaces must therefore differ within a folder.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Running moc needs no library to be built first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
