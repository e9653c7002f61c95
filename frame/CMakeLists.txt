# Most of the time that a file takes to compile goes on the standard headers. They are compiled once,
# for the frame and for the games, which keeps a pupil's rebuild quick.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(hittest-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_precompile_headers(hittest-headers PRIVATE <algorithm> <array> <cmath> <filesystem>
    <functional> <map> <memory> <optional> <queue> <set> <span> <string> <variant> <vector>)
function(use_standard_headers target)
    target_precompile_headers(${target} REUSE_FROM hittest-headers)
endfunction()

list(TRANSFORM frame_folders APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(hittest-frame STATIC ${sources})
add_dependencies(hittest-frame hittest-includes)
target_include_directories(hittest-frame PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
use_standard_headers(hittest-frame)
target_link_libraries(hittest-frame
    PUBLIC hittest-common
    PRIVATE fmt::fmt pugixml::pugixml CLI11::CLI11 tomlplusplus::tomlplusplus Threads::Threads
        "${HITTEST_EXIF}")
target_include_directories(hittest-frame SYSTEM PRIVATE "${HITTEST_STB}" "${HITTEST_EXIF_HEADERS}")
set_source_files_properties(system/places.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_ASSETS_FROM_PROGRAMS="${assets_from_programs}")
set_source_files_properties(program/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS HITTEST_VERSION="${PROJECT_VERSION}")
if(HITTEST_TESTS AND NOT MSVC)
    # Nearly all of this file is stb. The sanitizers leave it alone, as they do the other libraries.
    set_source_files_properties(screen/image_file.cpp PROPERTIES
        COMPILE_OPTIONS "-O1;-fno-sanitize=all" SKIP_PRECOMPILE_HEADERS ON)
endif()
if(X11_FOUND)
    target_link_libraries(hittest-frame PRIVATE X11::X11)
    set_source_files_properties(screen/display.cpp PROPERTIES COMPILE_DEFINITIONS HITTEST_X11)
endif()

# A folder's files are compiled as one, which takes half the time. Lint joins them all.
if(NOT HITTEST_LINT)
    set_target_properties(hittest-frame PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/([a-z]+)/[^/]+$" "\\1" folder "${source}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endif()

add_library(hittest-main OBJECT program/main.cpp)
target_link_libraries(hittest-main PUBLIC hittest-frame)
use_standard_headers(hittest-main)
