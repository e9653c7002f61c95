# The build folder has the same layout as an installed copy, so a game finds its assets by one rule.
if(WIN32)
    # One folder, with the games at the top where they can be seen.
    set(programs_dir .)
    set(assets_dir assets)
    set(docs_dir .)
    set(assets_from_programs assets)
else()
    # Not share/hittest: for a copy in ~/.local, that would be the folder of the user's own data.
    include(GNUInstallDirs)
    set(programs_dir "${CMAKE_INSTALL_BINDIR}")
    set(assets_dir "${CMAKE_INSTALL_DATADIR}/games/hittest")
    set(docs_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/hittest")
    file(RELATIVE_PATH assets_from_programs
        "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/games/hittest")
endif()
set(programs_in_build "${PROJECT_BINARY_DIR}/bin")
cmake_path(APPEND programs_in_build "${assets_from_programs}" OUTPUT_VARIABLE assets_in_build)
cmake_path(NORMAL_PATH assets_in_build)

file(MAKE_DIRECTORY "${assets_in_build}")
file(COPY_FILE "${HITTEST_FONT}" "${assets_in_build}/font.ttf" ONLY_IF_DIFFERENT)
install(FILES "${assets_in_build}/font.ttf" DESTINATION "${assets_dir}")
install(FILES LICENSE RENAME LICENSE.txt DESTINATION "${docs_dir}")

# The build folder links to the sources, so that F5 sees a level as soon as it is saved. On Windows
# a link takes special rights, so it has a copy.
function(add_assets name)
    file(REAL_PATH "${assets_in_build}" from)
    file(REAL_PATH "${PROJECT_SOURCE_DIR}/assets/${name}" to)
    if(WIN32)
        add_custom_target(${name}-assets
            COMMAND "${CMAKE_COMMAND}" -E copy_directory "${to}" "${from}/${name}")
    else()
        file(RELATIVE_PATH source "${from}" "${to}")
        file(CREATE_LINK "${source}" "${assets_in_build}/${name}" SYMBOLIC)
    endif()
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/${name}" DESTINATION "${assets_dir}")
endfunction()

add_assets(common)
