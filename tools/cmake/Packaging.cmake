# `cmake --install`, the package for find_package, and the .deb.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/lexigrid")
install(TARGETS lexigrid EXPORT lexigrid-targets)
if(TARGET lexigrid_threads)
  install(TARGETS lexigrid_threads EXPORT lexigrid-targets)
endif()
install(DIRECTORY include/lexigrid TYPE INCLUDE)
install(EXPORT lexigrid-targets NAMESPACE lexigrid:: DESTINATION "${package_dir}")
write_basic_package_version_file(lexigrid-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/cmake/lexigrid-config.cmake tools/cmake/Findutf8proc.cmake "${PROJECT_BINARY_DIR}/lexigrid-config-version.cmake"
        DESTINATION "${package_dir}")

install(FILES CHANGELOG.md LICENSE NOTICE.md README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
include("${CMAKE_CURRENT_LIST_DIR}/Notices.cmake")
lexigrid_install_notices("${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lexigrid maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A program and a C++ library for word games on a letter grid.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libfmt-dev, libutf8proc-dev, poppler-utils")
include(CPack)
