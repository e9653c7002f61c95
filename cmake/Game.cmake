# Builds games/<game> into bin/hittest-<game>, with its assets, icon and desktop entry.
function(add_game game)
    file(GLOB sources CONFIGURE_DEPENDS "games/${game}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")

    # game.cpp only joins the game to the frame, and optimising it would be the slowest part of a
    # rebuild. It comes last, so that the linker takes the others' copies of what they share.
    list(FILTER sources EXCLUDE REGEX "/game\\.cpp$")
    add_library(${game}-rules OBJECT ${sources} games/${game}/game.cpp)
    if(NOT MSVC)
        set_source_files_properties(games/${game}/game.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
    endif()
    target_link_libraries(${game}-rules PUBLIC hittest-frame PRIVATE fmt::fmt)
    use_standard_headers(${game}-rules)

    # A pupil's game is not nagged about an int in a Vec2's braces, or in a loop over a vector.
    if(NOT game IN_LIST course AND NOT MSVC)
        target_compile_options(${game}-rules PRIVATE -Wno-narrowing -Wno-sign-compare -Wno-unused-parameter)
    endif()

    set(program hittest-${game})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE ${game}-rules hittest-main)
    install(TARGETS ${program} DESTINATION "${programs_dir}")

    add_assets(${game})
    if(WIN32)
        add_dependencies(${game}-rules ${game}-assets common-assets)
    else()
        add_desktop_entry(${game} ${program})
    endif()
endfunction()

function(add_desktop_entry game program)
    install(FILES "assets/${game}/pictures/icon.png" RENAME ${program}.png
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps")

    # The first line of game.cpp reads "// Title: what you do in it."
    file(STRINGS "games/${game}/game.cpp" heading LIMIT_COUNT 1 ENCODING UTF-8)
    if(NOT heading MATCHES "^// ([^:]+): (.+)\\.$")
        message(FATAL_ERROR "games/${game}/game.cpp must start with // Title: what you do in it.")
    endif()
    set(title "${CMAKE_MATCH_1}")
    set(summary "${CMAKE_MATCH_2}")
    configure_file(cmake/game.desktop.in "applications/${program}.desktop" @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/applications/${program}.desktop"
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
endfunction()

# Builds a folder's main.cpp into bin/example-<name>. It can see common/, and nothing else of ours.
function(add_example name folder)
    add_executable(example-${name} ${folder}/main.cpp)
    target_link_libraries(example-${name} PRIVATE HitTest::common)
    if(WIN32)
        add_dependencies(example-${name} ${name}-assets common-assets)
    endif()
    if(HITTEST_TESTS) # its test has all of it
        set_target_properties(example-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()
