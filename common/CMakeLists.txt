# Collision, input and sound. This folder needs only SFML, so it can be copied into any project.

# SFML 3 renamed its components and targets.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(sfml SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(sfml sfml-graphics sfml-audio)
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(hittest-common STATIC ${sources})
target_compile_features(hittest-common PUBLIC cxx_std_20)
target_include_directories(hittest-common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hittest-common PUBLIC ${sfml})

# The code is written to be read, and the compiler is left to make it quick. It does that best when
# it sees all the files at once.
set_target_properties(hittest-common PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
file(GLOB collision collision/*.cpp)
set_source_files_properties(${collision} PROPERTIES UNITY_GROUP collision)
if(NOT MSVC)
    target_compile_options(hittest-common PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
