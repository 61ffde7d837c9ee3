# `cmake --install`, and CPack. glproof finds its probes beside itself and the browser's runner in ../share/glproof, and
# embeds all else that it reads.
include(GNUInstallDirs)

get_target_property(probes glproof_probes MANUALLY_ADDED_DEPENDENCIES)
install(TARGETS glproof glproof-bench glproof-viewer glproof-browser ${probes})
install(FILES ${GLPROOF_RUNNER} DESTINATION share/glproof OPTIONAL)
install(FILES docs/glproof.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME glproof)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN *.1 EXCLUDE)
install(DIRECTORY reports/schema DESTINATION ${CMAKE_INSTALL_DOCDIR}/reports)
install(DIRECTORY ci/templates DESTINATION ${CMAKE_INSTALL_DOCDIR}/ci USE_SOURCE_PERMISSIONS)

if(NOT CPACK_GENERATOR)
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "OpenGL compatibility and benchmark suite, verified against the CPU")
set(CPACK_PACKAGE_DESCRIPTION "Tests what an OpenGL or OpenGL ES driver does, and how fast.")
set(CPACK_PACKAGE_CONTACT "The glproof authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Opened at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglfw3, chromium | firefox-esr")
include(CPack)
