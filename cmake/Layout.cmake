# The build folder has the same layout as an installed copy, so a game finds its assets by one rule.
#
# They go in share/games/hittest, not share/hittest: for a copy installed in ~/.local, that would
# be the folder of the user's own data.
include(GNUInstallDirs)
set(assets_dir "${CMAKE_INSTALL_DATADIR}/games/hittest")
file(RELATIVE_PATH assets_from_programs
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/games/hittest")
set(programs_in_build "${PROJECT_BINARY_DIR}/bin")
cmake_path(APPEND programs_in_build "${assets_from_programs}" OUTPUT_VARIABLE assets_in_build)
cmake_path(NORMAL_PATH assets_in_build)

file(MAKE_DIRECTORY "${assets_in_build}")
file(COPY_FILE "${HITTEST_FONT}" "${assets_in_build}/font.ttf" ONLY_IF_DIFFERENT)
install(FILES "${assets_in_build}/font.ttf" DESTINATION "${assets_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/hittest")

# The build folder links to the sources, so that F5 sees a level as soon as it is saved.
function(add_assets name)
    file(REAL_PATH "${assets_in_build}" from)
    file(REAL_PATH "${PROJECT_SOURCE_DIR}/assets/${name}" to)
    file(RELATIVE_PATH source "${from}" "${to}")
    file(CREATE_LINK "${source}" "${assets_in_build}/${name}" SYMBOLIC)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/${name}" DESTINATION "${assets_dir}")
endfunction()

add_assets(common)
