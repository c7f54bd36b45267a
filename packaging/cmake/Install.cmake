# `cmake --install`, and a Debian package from `cpack`.
include(GNUInstallDirs)

# The programs look for their data at ../share/tacit, whatever the prefix.
install(TARGETS tacit tacit-cli RUNTIME DESTINATION bin)
install(DIRECTORY resources scenarios docs DESTINATION share/tacit
        PATTERN icons EXCLUDE PATTERN shaders EXCLUDE PATTERN themes EXCLUDE)
install(FILES README.md DESTINATION share/tacit)
install(FILES packaging/copyright DESTINATION share/doc/tacit)
install(FILES resources/icons/NOTICE DESTINATION share/doc/tacit RENAME NOTICE.icons)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

set(TACIT_MAINTAINER "The Tacit project <tacit@example.org>" CACHE STRING "Who answers for the Debian package")
install(FILES packaging/tacit.desktop DESTINATION share/applications)
install(FILES packaging/tacit.xml DESTINATION share/mime/packages)
install(FILES resources/icons/tacit.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES resources/icons/tacit.svg DESTINATION share/icons/hicolor/scalable/mimetypes
        RENAME application-x-tacit-transcript.svg)

# Debian wants these compressed, and without a time stamp.
function(tacit_install_compressed source folder)
    get_filename_component(name "${source}" NAME)
    set(packed "${PROJECT_BINARY_DIR}/compressed/${name}")
    configure_file("${source}" "${packed}" @ONLY)
    execute_process(COMMAND gzip -9nf "${packed}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${packed}.gz" DESTINATION "${folder}")
endfunction()
tacit_install_compressed(packaging/tacit.1 share/man/man1)
tacit_install_compressed(packaging/tacit-cli.1 share/man/man1)
tacit_install_compressed(packaging/changelog share/doc/tacit)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tacit)
set(CPACK_PACKAGE_CONTACT "${TACIT_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "lab for studying whether a listener understands a speaker")
set(CPACK_PACKAGE_DESCRIPTION "People and language models build block structures by talking. Every turn is
logged, and labelled with the Gricean maxims that it flouts. Tacit runs
experiments and studies with participants, and replays and annotates their
transcripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no linker shows them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, libgl1-mesa-dri, fonts-inter, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
