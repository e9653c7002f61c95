# Most of the time that a file takes to compile goes on the standard headers. They are compiled once,
# for the frame and for the games, which keeps a pupil's rebuild quick.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(hittest-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_precompile_headers(hittest-headers PRIVATE <algorithm> <array> <cmath> <filesystem>
    <functional> <map> <memory> <optional> <queue> <set> <span> <string> <vector>)

list(TRANSFORM frame_folders APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(hittest-frame STATIC ${sources})
add_dependencies(hittest-frame hittest-includes)
target_include_directories(hittest-frame PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(hittest-frame REUSE_FROM hittest-headers)
target_link_libraries(hittest-frame
    PUBLIC hittest-common
    PRIVATE fmt::fmt pugixml::pugixml CLI11::CLI11 tomlplusplus::tomlplusplus Threads::Threads
        "${HITTEST_EXIF}")
target_include_directories(hittest-frame SYSTEM PRIVATE "${HITTEST_STB}" "${HITTEST_EXIF_HEADERS}")
set_source_files_properties(system/places.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_ASSETS_FROM_PROGRAMS="${assets_from_programs}")
set_source_files_properties(app/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_VERSION="${PROJECT_VERSION}")
if(X11_FOUND)
    target_link_libraries(hittest-frame PRIVATE X11::X11)
    set_source_files_properties(screen/display.cpp PROPERTIES COMPILE_DEFINITIONS HITTEST_X11)
endif()

add_library(hittest-main OBJECT app/main.cpp)
target_link_libraries(hittest-main PUBLIC hittest-frame)
