# What checks a pupil's answer. It is built when scripts/exercise first asks for it.
add_library(hittest-exercise OBJECT EXCLUDE_FROM_ALL
    exercise/cases.cpp exercise/main.cpp exercise/picture.cpp)
target_include_directories(hittest-exercise PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hittest-exercise PUBLIC hittest-frame fmt::fmt)
