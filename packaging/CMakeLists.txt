# The games, with the workbook and the licences, as a package. scripts/package builds it.
cmake_minimum_required(VERSION 3.22)
project(HitTestPackage LANGUAGES CXX)

set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_BUILD_TYPE Release)
set(HITTEST_GAMES ON)
add_subdirectory(.. hittest)
foreach(name IN ITEMS games assets_dir docs_dir PROJECT_VERSION)
    get_directory_property(${name} DIRECTORY .. DEFINITION ${name})
endforeach()

# scripts/package has put the workbook in the build folder.
install(DIRECTORY "${PROJECT_BINARY_DIR}/workbook" DESTINATION "${docs_dir}")
install(FILES Lessons.html DESTINATION "${docs_dir}")

# The notices of Debian packages, parts of which end up inside ours.
function(add_licences)
    foreach(package IN LISTS ARGN)
        install(FILES "/usr/share/doc/${package}/copyright" RENAME ${package}.txt
            DESTINATION "${docs_dir}/licences")
    endforeach()
endfunction()

set(CPACK_PACKAGE_NAME hittest)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
if(WIN32)
    include(windows/zip.cmake)
else()
    include(debian/deb.cmake)
endif()
include(CPack)
