function(tacit_ui_library name)
    list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${name} REUSE_FROM precompiled_widgets)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
endfunction()

tacit_ui_library(tacit_ui_style style)
target_link_libraries(tacit_ui_style PUBLIC tacit_labels Qt6::Widgets Qt6::Concurrent PRIVATE Qt6::Svg)
file(GLOB looks CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/shaders/* ../resources/themes/*)
qt_add_resources(tacit_ui_style looks PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${looks})

# The only target that sees Qt 3D.
tacit_ui_library(tacit_ui_scene scene)
target_link_libraries(tacit_ui_scene PUBLIC tacit_ui_style PRIVATE Qt6::3DCore Qt6::3DRender)

tacit_ui_library(tacit_ui_stage stage)
target_link_libraries(tacit_ui_stage PUBLIC tacit_ui_scene tacit_match)

tacit_ui_library(tacit_ui home play library annotate experiments results studies participant present scenarios models shell)
target_link_libraries(tacit_ui PUBLIC tacit_ui_stage tacit_authoring tacit_studies tacit_exchange PRIVATE Qt6::Svg)

add_executable(tacit WIN32 main.cpp)
target_link_libraries(tacit PRIVATE tacit_ui)
target_precompile_headers(tacit REUSE_FROM precompiled_widgets)
