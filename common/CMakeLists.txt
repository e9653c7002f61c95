# The module, as two targets. This folder can be copied into any project.
#
#   HitTest::collision   needs only the standard library
#   HitTest::common      is that with input, sound and the bridge, and is made if SFML is found

# hittest_library(NAME FOLDER...)
function(hittest_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(hittest-${name} STATIC ${sources})
    add_library(HitTest::${name} ALIAS hittest-${name})

    # The compiler makes the code quickest, and is itself quickest, when it sees all the files at once.
    set_target_properties(hittest-${name} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

hittest_library(collision collision)
target_compile_features(hittest-collision PUBLIC cxx_std_20)
target_include_directories(hittest-collision PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")

# Fusing a multiply with an add changes the last digit on some processors, and so spoils replays. Much
# of the module is in headers, so a program that uses it is compiled in the same way.
# Nothing reads errno after a square root, and not setting it changes no result.
set(like_gcc "$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>")
target_compile_options(hittest-collision
    PUBLIC "$<${like_gcc}:-ffp-contract=off>" "$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/fp:precise;/utf-8>"
    PRIVATE "$<${like_gcc}:-fno-math-errno;$<$<CONFIG:Release>:-O3>>")

# SFML 3 renamed its components and targets. A project that has found or fetched its own keeps it.
if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
    if(NOT SFML_FOUND)
        find_package(SFML 2.5 QUIET COMPONENTS graphics audio)
    endif()
elseif(TARGET SFML::Graphics AND NOT TARGET SFML::Audio)
    find_package(SFML 3 QUIET COMPONENTS Audio)
endif()
if(TARGET SFML::Graphics AND TARGET SFML::Audio)
    set(sfml SFML::Graphics SFML::Audio)
    set(HITTEST_SFML "3 QUIET COMPONENTS Graphics Audio" CACHE INTERNAL "How the installed package finds SFML")
elseif(TARGET sfml-graphics AND TARGET sfml-audio)
    set(sfml sfml-graphics sfml-audio)
    set(HITTEST_SFML "2.5 QUIET COMPONENTS graphics audio" CACHE INTERNAL "How the installed package finds SFML")
else()
    message(STATUS "SFML 2.5 or later was not found, so there is HitTest::collision but no HitTest::common.")
    return()
endif()

hittest_library(common bridge files input sound)
target_link_libraries(hittest-common PUBLIC hittest-collision ${sfml})
target_compile_definitions(hittest-common PRIVATE NOMINMAX)
