# For each of a game's two coded exercises:
#
#   answer-<game>-<number>      the game with the file in games/<game>/exercises/ in it
#   play-<game>-<number>        starts that
#   check-<game>-<number>       judges it
#   handed-in-<game>-<number>   as the first, with whichever file scripts/exercise has copied into place
function(add_exercises game)
    set(folder "${PROJECT_SOURCE_DIR}/games/${game}")
    set(checks "${folder}/checks/checks.cpp" "${folder}/checks/playing.cpp")

    # An answer cannot be confined under the sanitizers, so that build has none. Lint sees the checks
    # and the model answers along with the game.
    if(HITTEST_TESTS)
        if(CMAKE_UNITY_BUILD)
            file(GLOB models "${answers}/${game}/*.cpp")
            target_sources(${game}-rules PRIVATE ${checks} ${models})
            target_include_directories(${game}-rules PUBLIC "${folder}" course)
            file(GLOB starters "${folder}/exercises/*.cpp")
            add_library(${game}-starters OBJECT ${starters})
            target_link_libraries(${game}-starters PRIVATE ${game}-rules)
        endif()
        return()
    endif()

    add_library(${game}-checks OBJECT EXCLUDE_FROM_ALL ${checks})
    set_target_properties(${game}-checks PROPERTIES UNITY_BUILD ON)
    target_include_directories(${game}-checks PUBLIC "${folder}" course)
    target_link_libraries(${game}-checks PUBLIC hittest-frame fmt::fmt)
    use_standard_headers(${game}-checks)
    add_dependencies(${game}-checks ${game}-rules hittest-exercise judge-answer)

    foreach(number IN ITEMS 2 3)
        set(name ${game}-${number})
        set(work "${PROJECT_BINARY_DIR}/exercises/${game}")
        set(copy "${work}/answer-${number}.cpp")
        if(NOT EXISTS "${copy}")
            file(WRITE "${copy}" "")
        endif()
        add_answer(handed-in-${name} ${game} ${number} "${copy}")

        # It has its model answer's name. A spare copy that a pupil keeps beside it is passed over.
        file(GLOB own RELATIVE "${answers}/${game}" "${answers}/${game}/${number}-*.cpp")
        if(NOT EXISTS "${folder}/exercises/${own}")
            continue() # it has been moved away, and the games must still build
        endif()
        add_answer(answer-${name} ${game} ${number} "${folder}/exercises/${own}")
        add_custom_target(play-${name} COMMAND answer-${name} USES_TERMINAL)
        add_custom_target(check-${name} VERBATIM WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
            COMMAND judge-answer whole "games/${game}/exercises/${own}" "${folder}/exercises"
                run $<TARGET_FILE:answer-${name}> "${work}/${number}-1.svg")
    endforeach()
endfunction()

set(answers "${PROJECT_SOURCE_DIR}/docs/answers")

# The checks name the functions of both exercises, so the other one gets its model answer.
function(add_answer program game number file)
    math(EXPR other "5 - ${number}")
    if(NOT TARGET model-${game}-${other})
        file(GLOB model "${answers}/${game}/${other}-*.cpp")
        add_library(model-${game}-${other} OBJECT EXCLUDE_FROM_ALL "${model}")
        target_link_libraries(model-${game}-${other} PRIVATE ${game}-checks)
        use_standard_headers(model-${game}-${other})
    endif()

    add_executable(${program} EXCLUDE_FROM_ALL "${file}")
    use_standard_headers(${program})
    if(TARGET hittest-confined)
        # As an option, it comes before the answer on the linker's line, and so it runs before it.
        target_link_options(${program} PRIVATE $<TARGET_OBJECTS:hittest-confined>)
        target_link_libraries(${program} PRIVATE "${HITTEST_SECCOMP}")
        set_property(TARGET ${program} PROPERTY LINK_DEPENDS $<TARGET_OBJECTS:hittest-confined>)
    endif()
    target_link_libraries(${program} PRIVATE model-${game}-${other} exercise-number-${number}
        ${game}-checks ${game}-rules hittest-exercise)
    if(MSVC)
        target_compile_options(${program} PRIVATE /we4715) # a way through with no return
    else()
        target_compile_options(${program} PRIVATE -Werror=return-type -Wno-unused -Wno-unused-parameter)
    endif()
endfunction()
