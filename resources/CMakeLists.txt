# What is installed, and the Debian package of it.
include(GNUInstallDirs)

# The program stays beside its models, as in the build tree, and bin gets a link to it.
install(TARGETS penmark DESTINATION lib/penmark)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/models DESTINATION lib/penmark PATTERN *.md EXCLUDE)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
file(CREATE_LINK ../lib/penmark/penmark ${CMAKE_CURRENT_BINARY_DIR}/bin/penmark SYMBOLIC)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin DESTINATION .)

install(FILES penmark.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES icons/penmark.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES penmark.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/penmark)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/models/README.md DESTINATION ${manual}/models)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME penmark)
set(CPACK_PACKAGE_CONTACT "The Penmark project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "reads handwriting and marks spelling tests, offline")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Penmark reads what a child really wrote, misspellings included, and says\nwhen it is unsure.")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, where dpkg-shlibdeps cannot see them. scowl is the dictionary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "scowl, libopenblas0-openmp, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-image-formats-plugins, \
qt6-speech-flite-plugin, fonts-dejavu-core, fonts-noto-core, fonts-wqy-microhei")
include(CPack)
