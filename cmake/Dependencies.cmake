# Everything comes from system packages. The build downloads nothing. common/ finds SFML.

if(NOT TARGET HitTest::common)
    message(FATAL_ERROR "The games need SFML 2.5 or later, with its graphics and audio, and it was not found.")
endif()
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_path(HITTEST_STB stb_image.h PATHS "${PROJECT_SOURCE_DIR}/.." PATH_SUFFIXES stb
    DOC "The folder that has stb_image.h")
if(NOT HITTEST_STB)
    message(FATAL_ERROR "stb was not found. Install it or, where it has no package, as on macOS, run\n"
        "  git clone --depth 1 https://github.com/nothings/stb \"${PROJECT_SOURCE_DIR}/../stb\"")
endif()
find_path(HITTEST_EXIF_HEADERS libexif/exif-data.h REQUIRED)
find_library(HITTEST_EXIF NAMES exif libexif REQUIRED)
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
endif()

find_file(HITTEST_FONT REQUIRED
    DOC "A TrueType font with Latin and Cyrillic letters"
    NAMES OpenSans-Semibold.ttf OpenSans-SemiBold.ttf DejaVuSans.ttf LiberationSans-Regular.ttf
          Arial.ttf arial.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts/Supplemental
          "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/open-sans open-sans TTF truetype/dejavu dejavu-sans-fonts
                  truetype/liberation liberation-sans liberation
    NO_CMAKE_FIND_ROOT_PATH)
