enable_language(RC)
foreach(game IN LISTS games)
    set(icon "${PROJECT_BINARY_DIR}/${game}.ico")
    add_custom_command(OUTPUT "${icon}" DEPENDS "../assets/${game}/pictures/icon.png"
        COMMAND magick "${PROJECT_SOURCE_DIR}/../assets/${game}/pictures/icon.png"
            -define icon:auto-resize=256,48,32,16 "${icon}")
    file(CONFIGURE OUTPUT ${game}.rc CONTENT "1 ICON \"${icon}\"\n")
    set_source_files_properties("${PROJECT_BINARY_DIR}/${game}.rc" PROPERTIES OBJECT_DEPENDS "${icon}")
    add_library(${game}-icon OBJECT "${PROJECT_BINARY_DIR}/${game}.rc")
    target_link_libraries(hittest-${game} PRIVATE ${game}-icon)
    set_target_properties(hittest-${game} PROPERTIES WIN32_EXECUTABLE ON) # no console window
endforeach()

add_licences(fonts-open-sans libstb-dev libvulkan-dev gcc-mingw-w64-base mingw-w64-common)
install(DIRECTORY "${CMAKE_INSTALL_PREFIX}/licences" DESTINATION .)
install(DIRECTORY /usr/share/common-licenses/ DESTINATION licences/common-licenses
    FILES_MATCHING REGEX "-[0-9.]+$")
install(FILES windows/licences.txt RENAME README.txt DESTINATION licences)
install(FILES "${CMAKE_INSTALL_PREFIX}/bin/OpenAL32.dll" "${CMAKE_INSTALL_PREFIX}/bin/libexif-12.dll"
    DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hittest-${PROJECT_VERSION}-windows)
