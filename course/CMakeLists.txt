# What checks a pupil's answer. It is built when it is first asked for.
include_directories(.)
add_library(hittest-exercise OBJECT exercise/cases.cpp exercise/log.cpp exercise/main.cpp exercise/picture.cpp
    exercise/runs.cpp)
target_link_libraries(hittest-exercise PUBLIC hittest-frame fmt::fmt)
use_standard_headers(hittest-exercise)
foreach(number IN ITEMS 2 3)
    add_library(exercise-number-${number} OBJECT exercise/number.cpp)
    target_compile_definitions(exercise-number-${number} PRIVATE HITTEST_EXERCISE=${number})
endforeach()

add_executable(judge-answer judge/compiler.cpp judge/exercises.cpp judge/forbidden.cpp judge/main.cpp
    judge/source.cpp judge/tokens.cpp judge/verdict.cpp)
if(WIN32)
    target_sources(judge-answer PRIVATE judge/child_windows.cpp)
else()
    target_sources(judge-answer PRIVATE judge/child_posix.cpp)
endif()
target_link_libraries(judge-answer PRIVATE hittest-frame Threads::Threads)
set_target_properties(hittest-exercise judge-answer PROPERTIES UNITY_BUILD ON)

# These two are compiled for the workbook, by its own scripts. They are here for lint.
if(HITTEST_LINT)
    target_sources(hittest-exercise PRIVATE exercise/page.cpp)
    target_sources(judge-answer PRIVATE judge/page.cpp)
endif()

# On Linux an answer is confined while it is checked.
find_library(HITTEST_SECCOMP seccomp)
find_path(HITTEST_SECCOMP_HEADERS seccomp.h)
if(HITTEST_SECCOMP AND HITTEST_SECCOMP_HEADERS)
    include_directories("${HITTEST_SECCOMP_HEADERS}")
    add_executable(hittest-confine confine/outside.cpp)
    target_link_libraries(hittest-confine PRIVATE "${HITTEST_SECCOMP}")
    add_library(hittest-confined OBJECT confine/inside.cpp)
    target_link_libraries(hittest-confined PUBLIC "${HITTEST_SECCOMP}")
    add_dependencies(hittest-exercise hittest-confined)
    add_dependencies(judge-answer hittest-confine)
    target_compile_definitions(judge-answer PRIVATE HITTEST_CONFINE="$<TARGET_FILE:hittest-confine>")
endif()
