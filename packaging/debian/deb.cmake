add_licences(fonts-open-sans libcli11-dev libfmt-dev libstb-dev libtomlplusplus-dev)
install(FILES debian/hittest-lessons.desktop DESTINATION share/applications)
install(FILES ../assets/common/pictures/icon.png RENAME hittest-lessons.png
    DESTINATION share/icons/hicolor/256x256/apps)
install(FILES ../LICENSE RENAME copyright DESTINATION "${docs_dir}") # where Debian looks

# A .deb needs the libraries of the release that it was made on, so its version names that release.
cmake_host_system_information(RESULT system QUERY DISTRIB_ID)
cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_ID)
set(CPACK_DEBIAN_PACKAGE_VERSION "${PROJECT_VERSION}+${system}${release}")

# Debian wants an address and a changelog of its own form. The project has no address, and this one
# is of the kind that is reserved for that.
set(maintainer "The HitTest developers <hittest@example.org>")
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/changelog" "hittest (${CPACK_DEBIAN_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, beside this file, lists the changes.

 -- ${maintainer}  ${today}
")
execute_process(COMMAND gzip -9nf "${PROJECT_BINARY_DIR}/changelog" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${PROJECT_BINARY_DIR}/changelog.gz" ../CHANGELOG.md DESTINATION "${docs_dir}")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${maintainer}")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS xdg-utils) # opens the lessons
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arrow-key games that teach collision detection")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Small games that can swap their collision test while they run, and draw what
it compared. Each comes with a lesson for pupils of about fifteen.")
