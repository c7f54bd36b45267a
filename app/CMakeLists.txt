# Each module uses only those above it.
tacit_module(world PRECOMPILED standard USES fmt::fmt tl::expected Boost::headers)
tacit_module(language PRECOMPILED standard USES tacit_world)
tacit_module(games PRECOMPILED standard USES tacit_language)
tacit_module(formats PRECOMPILED core USES tacit_games Qt6::Core nlohmann_json::nlohmann_json PRIVATE ${CSV_LIBRARY})
target_include_directories(tacit_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
tacit_module(record PRECOMPILED core USES tacit_formats PRIVATE Qt6::Concurrent)
target_compile_definitions(tacit_record PRIVATE TACIT_VERSION="${PROJECT_VERSION}")
