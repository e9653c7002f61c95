add_lessons(hittest- "/usr/${assets_dir}")
add_licences(fonts-open-sans libcli11-dev libfmt-dev libtomlplusplus-dev)
install(FILES debian/hittest-lessons.desktop DESTINATION share/applications)
install(FILES ../assets/common/pictures/icon.png RENAME hittest-lessons.png
    DESTINATION share/icons/hicolor/256x256/apps)
install(FILES ../LICENSE RENAME copyright DESTINATION "${docs_dir}") # where Debian looks

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The HitTest developers")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS xdg-utils) # opens the lessons
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arrow-key games that teach collision detection")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Small games that can swap their collision test while they run, and draw what
it compared. Each comes with a lesson for pupils of about fifteen.")
