cmake_minimum_required(VERSION 3.22)
project(HitTest VERSION 0.2.0 LANGUAGES CXX)

option(HITTEST_TESTS "Build the windowless tests, which need GoogleTest and Box2D" OFF)
option(HITTEST_BENCH "Build the benchmarks, which need Chipmunk and Box2D" OFF)
option(HITTEST_WARNINGS_AS_ERRORS "Stop the build at any compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

if(MSVC)
    add_compile_options(/W3 /utf-8 /fp:precise)
else()
    # Fusing a multiply with an add changes the last digit on some processors, and so spoils replays.
    # Nothing reads errno after a square root, and not setting it changes no result.
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic)
    if(HITTEST_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
endif()

enable_testing()
include(cmake/Dependencies.cmake)
include(cmake/Includes.cmake)
include(cmake/Layout.cmake)
include(cmake/Game.cmake)
include(cmake/Exercises.cmake)
add_subdirectory(common)
add_subdirectory(frame)
add_subdirectory(course)

# Every folder under games/ that has a game.cpp is a game.
file(GLOB game_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" games/*/game.cpp)
list(TRANSFORM game_files REPLACE "/game.cpp$" "" OUTPUT_VARIABLE games)
foreach(game IN LISTS games)
    add_game(${game})
    if(EXISTS "${PROJECT_SOURCE_DIR}/games/${game}/checks")
        add_exercises(${game})
    endif()
endforeach()

add_subdirectory(tests)
