# Each module uses only those above it.
tacit_module(world PRECOMPILED standard USES fmt::fmt tl::expected Boost::headers)
tacit_module(language PRECOMPILED standard USES tacit_world)
