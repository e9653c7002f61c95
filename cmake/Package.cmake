# Installs the module, so that find_package(HitTest) gives its two targets.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/HitTest")
set(headers_dir "${CMAKE_INSTALL_INCLUDEDIR}/hittest")

install(DIRECTORY common/ DESTINATION "${headers_dir}" COMPONENT module FILES_MATCHING PATTERN "*.hpp")
foreach(name IN ITEMS collision common)
    if(TARGET hittest-${name})
        install(TARGETS hittest-${name} EXPORT ${name} COMPONENT module INCLUDES DESTINATION "${headers_dir}")
        install(EXPORT ${name} NAMESPACE HitTest:: DESTINATION "${package_dir}" COMPONENT module)
    endif()
endforeach()

configure_file(cmake/HitTestConfig.cmake.in HitTestConfig.cmake @ONLY)
write_basic_package_version_file(HitTestConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/HitTestConfig.cmake" "${PROJECT_BINARY_DIR}/HitTestConfigVersion.cmake"
    DESTINATION "${package_dir}" COMPONENT module)
