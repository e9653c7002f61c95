# Links a game's rules into a program of ours, beside the games so that it finds their assets.
function(add_game_program name game)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${game}-rules hittest-frame)
endfunction()

add_library(solver OBJECT solver/search.cpp solver/person.cpp solver/solve.cpp)
target_link_libraries(solver PRIVATE hittest-frame fmt::fmt)
set_target_properties(solver PROPERTIES EXCLUDE_FROM_ALL ON)
foreach(game IN LISTS course)
    add_game_program(solve-${game} ${game} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:solver>)
endforeach()

foreach(kind IN ITEMS shipped seeded)
    add_game_program(${kind}-tracks race EXCLUDE_FROM_ALL rivals/${kind}_tracks.cpp)
    target_include_directories(${kind}-tracks PRIVATE ../games/race)
    target_link_libraries(${kind}-tracks PRIVATE fmt::fmt)
    use_standard_headers(${kind}-tracks)
endforeach()

if(HITTEST_BENCH)
    add_subdirectory(bench)
endif()

# A test that uses the programs from outside, as a user does.
function(add_script_test name script)
    add_test(NAME ${name}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/window/${script}.sh" "${PROJECT_BINARY_DIR}" ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# The plain build runs the tests that need a window, and those of the course.
if(NOT HITTEST_TESTS)
    foreach(game IN LISTS course)
        add_script_test(${game}.PlaysInAWindow plays ${game})
        add_script_test(${game}.ToolsInAWindow tools ${game})
        add_script_test(${game}.HeldKeys held-keys ${game})
        add_script_test(${game}.Exercises ../course/exercises ${game})
        if(TARGET example-${game})
            add_script_test(${game}.ExampleInAWindow example ${game})
        endif()
    endforeach()
    foreach(project IN LISTS projects)
        add_script_test(${project}.InAWindow example ${project})
    endforeach()
    foreach(script IN ITEMS crash-sound many-sounds engine-sound no-sound-card focus menus
            saved-best window-shape scenery install own-levels pictures tiled limits locale nothing-lost
            photos keyboards screens results two-players)
        add_script_test(${script} ${script})
    endforeach()
    add_script_test(mouse.Wide mouse 1280 720)
    add_script_test(mouse.Projector mouse 1024 768)
    add_test(NAME race.RivalsOnShippedTracks COMMAND shipped-tracks)
    add_test(NAME race.RivalsOnSeededTracks COMMAND seeded-tracks)
    add_test(NAME solutions WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND bash tests/builds/reports.sh "$<TARGET_FILE_DIR:hittest-parking>")
    foreach(script IN ITEMS marking confinement own-project module-package includes pages)
        add_script_test(${script} ../course/${script})
    endforeach()
    add_script_test(new-game ../course/new-game "$<JOIN:$<TARGET_OBJECTS:hittest-frame>,|>")
    add_script_test(reference ../course/reference "${CMAKE_CXX_COMPILER}")

    # Those that build in this folder take turns.
    list(TRANSFORM course APPEND .Exercises OUTPUT_VARIABLE builders)
    set_tests_properties(${builders} marking confinement install PROPERTIES RESOURCE_LOCK build)

    add_custom_target(for-tests)
    add_dependencies(for-tests shipped-tracks seeded-tracks)
    foreach(game IN LISTS course)
        if(TARGET ${game}-checks) # a teacher may have taken the model answers away
            add_dependencies(for-tests ${game}-checks)
        endif()
    endforeach()
    return()
endif()

# The windowless tests stand beside the code that they test, in files named *_test.cpp.
find_package(GTest REQUIRED)
include(GoogleTest)

# The collision tests are where the games spend their time.
target_compile_options(hittest-collision PRIVATE -O2)

# Each program's tests are compiled as one file, after GoogleTest's headers have been compiled once.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_library(test-support OBJECT support/support.cpp support/exercising.cpp)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC hittest-frame GTest::gtest_main)
target_compile_options(test-support PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # it takes them for headers
target_precompile_headers(test-support PRIVATE <gtest/gtest.h> <filesystem> <functional> <random>)

function(add_test_program game)
    add_game_program(${game}-tests ${ARGN})
    target_link_libraries(${game}-tests PRIVATE test-support)
    target_precompile_headers(${game}-tests REUSE_FROM test-support)
    gtest_discover_tests(${game}-tests TEST_PREFIX ${game}. TEST_FILTER -EveryScreen.*:OnScreen.* DISCOVERY_TIMEOUT 60)
endfunction()

add_library(every-game OBJECT every_game_test.cpp every_tool_test.cpp every_board_test.cpp
    every_screen_test.cpp own_levels_test.cpp damage_test.cpp)
target_compile_definitions(every-game PRIVATE HITTEST_SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(every-game PRIVATE test-support)
target_precompile_headers(every-game REUSE_FROM test-support)
foreach(game IN LISTS games)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/games/${game}/*_test.cpp")
    if(game IN_LIST course)
        list(APPEND sources $<TARGET_OBJECTS:every-game>)
        add_script_test(${game}.CommandLine command-line ${game})
        add_script_test(${game}.EveryScreen every-screen ${game})
    endif()
    if(sources)
        add_test_program(${game} ${game} ${sources})
    endif()
    if(NOT game IN_LIST course AND sources)
        set_target_properties(${game}-tests PROPERTIES UNITY_BUILD OFF) # a pupil's files may share names
    endif()
endforeach()

# Nothing builds this. It is here so that lint sees the files that scripts/new-game copies.
file(GLOB sources "${PROJECT_SOURCE_DIR}/course/templates/game/*.cpp")
add_library(template-rules OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(template-rules PRIVATE test-support)

# The same for the programs that the course's tests build outside the checkout.
add_library(own-program OBJECT EXCLUDE_FROM_ALL course/own-program/main.cpp)
add_library(own-program-no-sfml OBJECT EXCLUDE_FROM_ALL course/own-program/no_sfml.cpp)
target_link_libraries(own-program PRIVATE HitTest::common)
target_link_libraries(own-program-no-sfml PRIVATE HitTest::collision)

# The frame needs some game to be tested with.
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp "${PROJECT_SOURCE_DIR}/frame/*/*_test.cpp")
add_test_program(common parking ${sources})
find_package(box2d REQUIRED)
target_link_libraries(common-tests PRIVATE box2d::box2d)
add_script_test(common.OnScreen every-screen common)
