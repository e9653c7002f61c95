# What checks a pupil's answer. It is built when scripts/exercise first asks for it.
add_library(hittest-exercise OBJECT EXCLUDE_FROM_ALL
    exercise/cases.cpp exercise/main.cpp exercise/picture.cpp)
target_include_directories(hittest-exercise PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hittest-exercise PUBLIC hittest-frame fmt::fmt)

# On Linux an answer is confined while it is checked.
find_library(HITTEST_SECCOMP seccomp)
find_path(HITTEST_SECCOMP_HEADERS seccomp.h)
if(HITTEST_SECCOMP AND HITTEST_SECCOMP_HEADERS)
    include_directories(. "${HITTEST_SECCOMP_HEADERS}")
    add_executable(hittest-confine EXCLUDE_FROM_ALL confine/outside.cpp)
    set_target_properties(hittest-confine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${programs_in_build}")
    target_link_libraries(hittest-confine PRIVATE "${HITTEST_SECCOMP}")
    add_library(hittest-confined OBJECT EXCLUDE_FROM_ALL confine/inside.cpp)
    target_link_libraries(hittest-confined PUBLIC "${HITTEST_SECCOMP}")
    add_dependencies(hittest-exercise hittest-confine hittest-confined)
endif()
