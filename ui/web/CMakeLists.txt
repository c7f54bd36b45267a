# The browser's client and the replay's script. The programs find them at ../share/tacit/web.
find_program(ESBUILD esbuild REQUIRED)
find_file(THREE_MODULE three.module.js PATHS /usr/share/javascript/three/build /usr/local/share/three/build REQUIRED)

set(out "${PROJECT_BINARY_DIR}/share/tacit/web")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts *.css *.html ../../resources/themes/*.json)
add_custom_command(
    OUTPUT "${out}/client.js" "${out}/replay.js" "${out}/client.css" "${out}/index.html"
    COMMAND "${ESBUILD}" client.ts replay.ts --bundle --minify --target=es2020 --log-level=warning
            "--alias:three=${THREE_MODULE}" "--outdir=${out}" "--banner:js=/* Includes three.js, under the MIT licence. */"
    COMMAND "${CMAKE_COMMAND}" -E copy client.css index.html "${out}"
    DEPENDS ${sources}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
add_custom_target(web_client DEPENDS "${out}/client.js")
add_dependencies(tacit web_client)
add_dependencies(tacit-cli web_client)
install(DIRECTORY "${out}" DESTINATION share/tacit)
