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
        if(HITTEST_LINT)
            file(GLOB models "${answers}/${game}/*.cpp")
            target_sources(${game}-rules PRIVATE ${checks} ${models})
            target_include_directories(${game}-rules PUBLIC "${folder}" course)
            file(GLOB starters "${folder}/exercises/*.cpp")
            add_library(${game}-starters OBJECT ${starters})
            target_link_libraries(${game}-starters PRIVATE ${game}-rules)
            target_compile_options(${game}-starters PRIVATE -include "${folder}/checks/ours.hpp")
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
        watch(handed-in "${copy}")
        add_answer(handed-in-${name} ${game} ${number} "${watched}")

        # It has its model answer's name. A spare copy that a pupil keeps beside it is passed over.
        file(GLOB own RELATIVE "${answers}/${game}" "${answers}/${game}/${number}-*.cpp")
        if(NOT EXISTS "${folder}/exercises/${own}")
            continue() # it has been moved away, and the games must still build
        endif()
        file(GLOB saved CONFIGURE_DEPENDS RELATIVE "${folder}/exercises" "${folder}/exercises/* - ${own}")
        if(saved) # by the workbook, under the pupil's name
            list(GET saved 0 own)
        endif()
        set(file "${folder}/exercises/${own}")
        set(judge judge-answer whole ${name} "games/${game}/exercises/${own}")

        # The judge looks at the file first, as the compiler would fill the screen over one in UTF-16.
        add_custom_command(OUTPUT "${work}/looked-${number}" DEPENDS "${file}" VERBATIM
            WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND ${judge} look
            COMMAND "${CMAKE_COMMAND}" -E touch "${work}/looked-${number}")
        add_answer(answer-${name} ${game} ${number} "${file}")
        target_sources(answer-${name} PRIVATE "${work}/looked-${number}")
        add_custom_target(play-${name} COMMAND answer-${name} USES_TERMINAL)

        # Here the judge has no log to read, so the compiler itself refuses a call of our own function.
        watch(own-work "${file}")
        add_library(own-work-${name} OBJECT EXCLUDE_FROM_ALL "${watched}")
        compile_as_answer(own-work-${name} ${game})
        target_compile_options(own-work-${name} PRIVATE ${refuse_ours})
        add_dependencies(own-work-${name} answer-${name})
        add_custom_target(check-${name} VERBATIM WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
            COMMAND ${judge} run "${folder}/exercises" $<TARGET_FILE:answer-${name}> "${work}/${number}.svg")
        add_dependencies(check-${name} own-work-${name})
    endforeach()
endfunction()

set(answers "${PROJECT_SOURCE_DIR}/docs/answers")

if(MSVC)
    set(answer_warnings /WX- /we4715) # a way through with no return
    set(refuse_ours /we4996)
else()
    file(STRINGS course/exercise/warnings.txt answer_warnings REGEX "^-")
    set(refuse_ours -Werror=deprecated-declarations)
endif()

# Sets `watched` to a file that is the game's checks/ours.hpp followed by an answer.
macro(watch kind answer)
    set(watched "${work}/${kind}-${number}.cpp")
    file(CONFIGURE OUTPUT "${watched}" CONTENT
        "#define HITTEST_EXERCISE ${number}\n#include \"checks/ours.hpp\"\n#include \"${answer}\"\n")
endmacro()

function(compile_as_answer target game)
    if(NOT TARGET answer-headers)
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/exercises/headers.cpp" CONTENT "")
        add_library(answer-headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/exercises/headers.cpp")
        target_precompile_headers(answer-headers PRIVATE course/exercise/standard.hpp)
        target_compile_options(answer-headers PRIVATE ${answer_warnings})
    endif()
    add_dependencies(${game}-checks answer-headers)
    target_precompile_headers(${target} REUSE_FROM answer-headers)
    target_link_libraries(${target} PRIVATE ${game}-checks)
    target_compile_options(${target} PRIVATE ${answer_warnings})
endfunction()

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
    compile_as_answer(${program} ${game})
    if(TARGET hittest-confined)
        # As an option, it comes before the answer on the linker's line, and so it runs before it.
        target_link_options(${program} PRIVATE $<TARGET_OBJECTS:hittest-confined>)
        target_link_libraries(${program} PRIVATE "${HITTEST_SECCOMP}")
        set_property(TARGET ${program} PROPERTY LINK_DEPENDS $<TARGET_OBJECTS:hittest-confined>)
    endif()
    target_link_libraries(${program} PRIVATE model-${game}-${other} exercise-number-${number}
        ${game}-rules hittest-exercise)
endfunction()
