# Which code may include which. The compiler keeps common/ from the frame, and the frame from the
# course, as it is not told where they are. This file is run by every build to check the rest.

# Each of the frame's folders may include common/, itself, and those that come before it here.
set(frame_folders system screen level game play saves widgets stage tools app screens program)

if(NOT CMAKE_SCRIPT_MODE_FILE)
    add_custom_target(hittest-includes COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_LIST_FILE}")
    return()
endif()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Stops the build if a file in `folder`, other than a test, includes a path that starts with one of
# the patterns that follow it.
function(forbid folder)
    list(JOIN ARGN "|" starts)
    file(GLOB files RELATIVE "${root}" "${root}/${folder}/*.[ch]pp")
    list(FILTER files EXCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        file(STRINGS "${root}/${file}" lines REGEX "^ *# *include *[\"<](${starts})/")
        foreach(line IN LISTS lines)
            message(SEND_ERROR "${file} may not have ${line}\ndocs/architecture.md has the rule.")
        endforeach()
    endforeach()
endfunction()

set(outside "\\.\\.") # a path that climbs out of its folder would get round the rule
forbid(common ${outside})
forbid(common/* ${outside})
forbid(common/collision SFML bridge files input sound)

set(later ${frame_folders})
foreach(folder IN LISTS frame_folders)
    list(POP_FRONT later)
    forbid(frame/${folder} ${later} ${outside})
    if(folder STREQUAL game)
        forbid(games/* ${later} SFML ${outside})
    endif()
    if(NOT folder STREQUAL screen)
        forbid(frame/${folder} SFML)
    endif()
endforeach()
