# Builds bin/exercise-<game> from the game, its checks and one answer to each of its two coded
# exercises. scripts/exercise copies the answers into place.
function(add_exercises game)
    set(folder "${PROJECT_SOURCE_DIR}/games/${game}")
    set(answers "")
    foreach(number IN ITEMS 2 3)
        set(answer "${PROJECT_BINARY_DIR}/exercises/${game}/answer-${number}.cpp")
        if(NOT EXISTS "${answer}")
            file(WRITE "${answer}" "")
        endif()
        list(APPEND answers "${answer}")
    endforeach()

    add_library(${game}-checks OBJECT EXCLUDE_FROM_ALL "${folder}/checks/checks.cpp")
    target_include_directories(${game}-checks PUBLIC "${folder}" course)
    target_link_libraries(${game}-checks PUBLIC hittest-frame fmt::fmt)
    add_dependencies(${game}-checks ${game}-rules hittest-exercise hittest-frame)

    add_executable(exercise-${game} EXCLUDE_FROM_ALL ${answers})
    if(TARGET hittest-confined)
        # As an option, it comes before the answers on the linker's line, and so it runs before them.
        target_link_options(exercise-${game} PRIVATE $<TARGET_OBJECTS:hittest-confined>)
        target_link_libraries(exercise-${game} PRIVATE "${HITTEST_SECCOMP}")
        set_property(TARGET exercise-${game} PROPERTY LINK_DEPENDS $<TARGET_OBJECTS:hittest-confined>)
    endif()
    target_link_libraries(exercise-${game} PRIVATE ${game}-checks ${game}-rules hittest-exercise)
    set_target_properties(exercise-${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${programs_in_build}")
    if(NOT MSVC)
        set_source_files_properties(${answers} PROPERTIES
            COMPILE_OPTIONS "-Werror=return-type;-Wno-unused;-Wno-unused-parameter")
    endif()

    # Nothing builds these two. They are here so that lint sees the starters and the model answers.
    if(HITTEST_TESTS)
        file(GLOB starters "${folder}/exercises/*.cpp")
        file(GLOB models "${PROJECT_SOURCE_DIR}/docs/answers/${game}/*.cpp")
        foreach(kind IN ITEMS starters models)
            add_library(${game}-${kind} OBJECT EXCLUDE_FROM_ALL ${${kind}})
            target_include_directories(${game}-${kind} PRIVATE "${folder}")
            target_link_libraries(${game}-${kind} PRIVATE hittest-frame)
        endforeach()
    endif()
endfunction()
