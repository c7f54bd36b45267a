# Each module uses only those above it.
tacit_module(style USES tacit_labels Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB looks CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/shaders/* ../resources/themes/*)
qt_add_resources(tacit_ui_style looks PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${looks})
tacit_module(scene USES tacit_ui_style PRIVATE Qt6::3DCore Qt6::3DRender)
tacit_module(kit USES tacit_ui_scene tacit_match tacit_library tacit_charts Qt6::Concurrent QCoro6::Core)
tacit_module(hosting USES tacit_ui_kit tacit_web PRIVATE PkgConfig::QRCODEGEN)
tacit_module(stage USES tacit_ui_hosting)

# No workspace uses another. The shell leads from one to the next.
tacit_module(workspaces/home USES tacit_ui_kit tacit_games)
tacit_module(workspaces/play USES tacit_ui_kit)
tacit_module(workspaces/library USES tacit_ui_stage tacit_exchange)
tacit_module(workspaces/annotate USES tacit_ui_stage tacit_exchange)
tacit_module(workspaces/experiments USES tacit_ui_kit tacit_experiments)
tacit_module(workspaces/studies USES tacit_ui_stage tacit_studies tacit_exchange)
tacit_module(workspaces/scenarios USES tacit_ui_stage tacit_authoring)
tacit_module(workspaces/present USES tacit_ui_stage tacit_authoring PRIVATE Qt6::Svg)
tacit_module(workspaces/models USES tacit_ui_kit tacit_games)
tacit_module(shell USES tacit_ui_home tacit_ui_play tacit_ui_library tacit_ui_annotate tacit_ui_experiments
                        tacit_ui_studies tacit_ui_scenarios tacit_ui_present tacit_ui_models)

add_executable(tacit WIN32 main.cpp)
target_link_libraries(tacit PRIVATE tacit_ui_shell)
target_precompile_headers(tacit REUSE_FROM precompiled_widgets)
foreach(name style kit hosting stage home play library annotate experiments studies scenarios present models shell)
    tacit_optimise_lightly(tacit_ui_${name})
endforeach()

add_subdirectory(web)
