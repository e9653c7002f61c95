# These must pass the tests of every game as well as their own. A pupil's new game need not.
set(course asteroids balls boat parking race stones walker)

# Links a game's rules into a program of ours, beside the games so that it finds their assets.
function(add_game_program name game)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${game}-rules hittest-frame)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${programs_in_build}")
endfunction()

add_library(solver OBJECT solver/search.cpp solver/person.cpp solver/solve.cpp)
target_link_libraries(solver PRIVATE hittest-frame fmt::fmt)
set_target_properties(solver PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${HITTEST_TESTS}>>)
foreach(game IN LISTS course)
    add_game_program(solve-${game} ${game} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:solver>)
endforeach()

add_game_program(rival-trials race rival_trials.cpp)
target_include_directories(rival-trials PRIVATE ../games/race)
target_link_libraries(rival-trials PRIVATE fmt::fmt)

if(HITTEST_BENCH)
    add_subdirectory(bench)
endif()

# A test that uses the programs from outside, as a user does.
function(add_script_test name script)
    add_test(NAME ${name}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/window/${script}.sh" "${PROJECT_BINARY_DIR}" ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    if(NOT HITTEST_TESTS)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
endfunction()

# The plain build runs the tests that need a window, and those of the course.
if(NOT HITTEST_TESTS)
    foreach(game IN LISTS course)
        add_script_test(${game}.PlaysInAWindow plays ${game})
        add_script_test(${game}.ToolsInAWindow tools ${game})
        add_script_test(${game}.HeldKeys held-keys ${game})
        set_tests_properties(${game}.HeldKeys PROPERTIES RUN_SERIAL OFF)
        add_script_test(${game}.Exercises ../course/exercises ${game})
        if(TARGET example-${game})
            add_script_test(${game}.ExampleInAWindow example ${game})
        endif()
    endforeach()
    foreach(script IN ITEMS crash-sound many-sounds engine-sound no-sound-card focus menus
            saved-best window-shape scenery install own-levels pictures tiled limits locale nothing-lost
            photos keyboards screens results two-players)
        add_script_test(${script} ${script})
    endforeach()
    add_script_test(mouse.Wide mouse 1280 720)
    add_script_test(mouse.Projector mouse 1024 768)
    add_test(NAME race.Rivals COMMAND rival-trials)
    add_test(NAME solutions WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND bash tests/builds/reports.sh "${programs_in_build}")
    foreach(script IN ITEMS marking confinement new-game own-project includes pages)
        add_script_test(${script} ../course/${script})
    endforeach()

    # Tests that press keys against the clock have the computer to themselves. These can share it,
    # but those that build in this folder take turns.
    list(TRANSFORM course APPEND .Exercises OUTPUT_VARIABLE builders)
    set_tests_properties(${builders} confinement PROPERTIES RESOURCE_LOCK build RUN_SERIAL OFF)
    set_tests_properties(pictures photos tiled limits own-project includes pages PROPERTIES RUN_SERIAL OFF)
    return()
endif()

# The windowless tests stand beside the code that they test, in files named *_test.cpp.
find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test-support OBJECT support/support.cpp support/exercising.cpp)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC hittest-frame GTest::gtest_main)

function(add_test_program game)
    add_game_program(${game}-tests ${ARGN})
    target_link_libraries(${game}-tests PRIVATE test-support)
    gtest_discover_tests(${game}-tests TEST_PREFIX ${game}. DISCOVERY_TIMEOUT 60)
endfunction()

add_library(every-game OBJECT every_game_test.cpp every_tool_test.cpp every_board_test.cpp
    own_levels_test.cpp damage_test.cpp)
target_compile_definitions(every-game PRIVATE HITTEST_SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(every-game PRIVATE test-support)
foreach(game IN LISTS games)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/games/${game}/*_test.cpp")
    if(game IN_LIST course)
        list(APPEND sources $<TARGET_OBJECTS:every-game>)
        add_script_test(${game}.CommandLine command-line ${game})
    endif()
    if(sources)
        add_test_program(${game} ${game} ${sources})
    endif()
endforeach()

# Nothing builds this. It is here so that lint sees the files that scripts/new-game copies.
file(GLOB sources "${PROJECT_SOURCE_DIR}/course/templates/game/*.cpp")
add_library(template-rules OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(template-rules PRIVATE test-support)

# The frame needs some game to be tested with.
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp "${PROJECT_SOURCE_DIR}/frame/*/*_test.cpp")
add_test_program(common parking ${sources})
find_package(box2d REQUIRED)
target_link_libraries(common-tests PRIVATE box2d::box2d)
