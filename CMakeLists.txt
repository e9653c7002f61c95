cmake_minimum_required(VERSION 3.22)
project(HitTest VERSION 0.8.0 LANGUAGES CXX)

option(HITTEST_GAMES "Build the games and the course, and not just the module" ${PROJECT_IS_TOP_LEVEL})
option(HITTEST_TESTS "Build the windowless tests, which need GoogleTest and Box2D" OFF)
option(HITTEST_BENCH "Build the benchmarks, which need Chipmunk and Box2D" OFF)
option(HITTEST_LINT "Set up for clang-tidy, which is given each target's files joined into one" OFF)
option(HITTEST_WARNINGS_AS_ERRORS "Stop the build at any compiler warning" OFF)

# In another project, this is just the module. It asks for nothing but SFML, and changes no setting.
if(NOT HITTEST_GAMES AND NOT PROJECT_IS_TOP_LEVEL)
    add_subdirectory(common)
    return()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

if(MSVC)
    # The two warnings that are off are about the likes of `float speed = 1.5;`.
    add_compile_options(/W3 /wd4244 /wd4305 /utf-8 /permissive- /fp:precise /bigobj)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    # common/CMakeLists.txt gives the reasons for the first two. The precompiled headers need them too.
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic)
    if(HITTEST_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
endif()

if(HITTEST_LINT)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

add_subdirectory(common)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()
if(NOT HITTEST_GAMES)
    return()
endif()

enable_testing()
include(cmake/Dependencies.cmake)
include(cmake/Includes.cmake)
include(cmake/Layout.cmake)
include(cmake/Game.cmake)
include(cmake/Exercises.cmake)
add_subdirectory(frame)
add_subdirectory(course EXCLUDE_FROM_ALL)

# These must pass the tests of every game as well as their own. A pupil's new game need not.
set(course asteroids balls boat parking race stones walker)

# Every folder under games/ that has a game.cpp is a game.
file(GLOB game_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" games/*/game.cpp)
list(TRANSFORM game_files REPLACE "/game.cpp$" "" OUTPUT_VARIABLE games)
foreach(game IN LISTS games)
    add_game(${game})
    if(EXISTS "${PROJECT_SOURCE_DIR}/games/${game}/checks" AND EXISTS "${answers}/${game}")
        add_exercises(${game})
    endif()
    if(EXISTS "${PROJECT_SOURCE_DIR}/games/${game}/example")
        add_example(${game} games/${game}/example)
    endif()
endforeach()

set(projects breakout platformer sprites)
foreach(project IN LISTS projects)
    link_assets(${project})
    add_example(${project} course/projects/${project})
endforeach()

add_subdirectory(tests)
