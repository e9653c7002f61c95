# The programs that scripts/bench runs.
find_package(box2d REQUIRED)
find_library(chipmunk chipmunk REQUIRED)
add_game_program(bench-physics balls physics.cpp peers.cpp)
target_link_libraries(bench-physics PRIVATE box2d::box2d ${chipmunk} fmt::fmt)

add_executable(bench-pairs pairs.cpp)
target_link_libraries(bench-pairs PRIVATE hittest-frame box2d::box2d fmt::fmt)
add_executable(bench-module module.cpp)
target_link_libraries(bench-module PRIVATE hittest-frame fmt::fmt)

add_library(bench-one-game OBJECT one_game.cpp tiling.cpp)
target_link_libraries(bench-one-game PRIVATE hittest-frame pugixml::pugixml)
foreach(game IN LISTS course)
    add_game_program(bench-${game} ${game} $<TARGET_OBJECTS:bench-one-game>)
endforeach()

add_executable(bare-window bare_window.cpp)
target_link_libraries(bare-window PRIVATE hittest-common)
add_library(first-frame MODULE first_frame.cpp)
target_link_libraries(first-frame PRIVATE ${CMAKE_DL_LIBS})
