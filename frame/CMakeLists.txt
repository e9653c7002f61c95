# Most of the time that a file takes to compile goes on the standard headers. They are compiled once,
# for these libraries and for the games, which keeps a pupil's rebuild quick.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(hittest-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_precompile_headers(hittest-headers PRIVATE <algorithm> <array> <cmath> <filesystem>
    <functional> <map> <memory> <optional> <queue> <set> <span> <string> <vector>)

function(add_common_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC . ../common)
    target_link_libraries(${name} PRIVATE fmt::fmt)
    target_precompile_headers(${name} REUSE_FROM hittest-headers)
endfunction()

# The small library that pupils meet.
add_common_library(hittest-core ../common/* system)
target_link_libraries(hittest-core PRIVATE ${sfml_audio} tomlplusplus::tomlplusplus)
set_source_files_properties(system/places.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_ASSETS_FROM_PROGRAMS="${assets_from_programs}")

# The frame round the games.
add_common_library(hittest-frame screen level game play saves widgets stage tools menus app)
target_link_libraries(hittest-frame
    PUBLIC hittest-core
    PRIVATE ${sfml_graphics} pugixml::pugixml CLI11::CLI11 tomlplusplus::tomlplusplus
        Threads::Threads)
set_source_files_properties(app/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_VERSION="${PROJECT_VERSION}")
if(X11_FOUND)
    target_link_libraries(hittest-frame PRIVATE X11::X11)
    set_source_files_properties(screen/display.cpp PROPERTIES COMPILE_DEFINITIONS HITTEST_X11)
endif()

add_library(hittest-main OBJECT app/main.cpp)
target_link_libraries(hittest-main PUBLIC hittest-frame)

# What checks a pupil's answer. It is built when scripts/exercise first asks for it.
add_library(hittest-exercise OBJECT EXCLUDE_FROM_ALL
    ../course/exercise/cases.cpp ../course/exercise/main.cpp ../course/exercise/picture.cpp)
target_include_directories(hittest-exercise PUBLIC ../course)
target_link_libraries(hittest-exercise PUBLIC hittest-frame fmt::fmt)
