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

# A generator with several configurations, such as Visual Studio's, has bin/Debug, bin/Release and so on.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(program_folders "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(CMAKE_CONFIGURATION_TYPES)
    list(TRANSFORM CMAKE_CONFIGURATION_TYPES PREPEND "${program_folders}/" OUTPUT_VARIABLE program_folders)
endif()
foreach(programs IN LISTS program_folders)
    cmake_path(SET assets NORMALIZE "${programs}/${assets_from_programs}")
    list(APPEND asset_folders "${assets}")
    file(MAKE_DIRECTORY "${programs}" "${assets}")
    file(COPY_FILE "${HITTEST_FONT}" "${assets}/font.ttf" ONLY_IF_DIFFERENT)
    if(NOT WIN32) # where the examples look, wherever the build folder is
        file(CREATE_LINK "${assets_from_programs}" "${programs}/assets" SYMBOLIC)
    endif()
endforeach()
list(REMOVE_DUPLICATES asset_folders)
install(FILES "${assets}/font.ttf" DESTINATION "${assets_dir}")
install(FILES LICENSE RENAME LICENSE.txt DESTINATION "${docs_dir}")

# The build folder links to the sources, so that F5 sees a level as soon as it is saved. On Windows
# a link takes special rights, so it has a copy.
function(link_assets name)
    file(REAL_PATH "${PROJECT_SOURCE_DIR}/assets/${name}" to)
    if(WIN32)
        set(configuration "$<$<BOOL:${CMAKE_CONFIGURATION_TYPES}>:$<CONFIG>/>")
        add_custom_target(${name}-assets VERBATIM COMMAND "${CMAKE_COMMAND}" -E copy_directory
            "${to}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${configuration}assets/${name}")
    else()
        foreach(assets IN LISTS asset_folders)
            file(REAL_PATH "${assets}" from)
            file(RELATIVE_PATH source "${from}" "${to}")
            file(CREATE_LINK "${source}" "${assets}/${name}" SYMBOLIC)
        endforeach()
    endif()
endfunction()

function(add_assets name)
    link_assets(${name})
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/${name}" DESTINATION "${assets_dir}")
endfunction()

add_assets(common)
