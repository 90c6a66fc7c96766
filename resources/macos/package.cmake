# Pong Lab as a bundle, with Qt's frameworks inside, in ponglab-VERSION-macos.dmg.
draw_icons(picture 512)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/ponglab.icns)
execute_process(COMMAND sips -s format icns ${picture} --out ${icon} COMMAND_ERROR_IS_FATAL ANY)
set_target_properties(ponglab PROPERTIES
                      MACOSX_BUNDLE_BUNDLE_NAME "Pong Lab"
                      MACOSX_BUNDLE_GUI_IDENTIFIER org.ponglab.PongLab
                      MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
                      MACOSX_BUNDLE_ICON_FILE ponglab.icns)

install(TARGETS ponglab BUNDLE DESTINATION .)
install(FILES ${icon} DESTINATION ponglab.app/Contents/Resources)
install_download_licenses(ponglab.app/Contents/Resources/licenses qt6-multimedia-dev libsdl2-2.0-0)
# The offscreen plugin draws the command line's figures, and Qt's deployment leaves it out.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ponglab.app/Contents/PlugIns/platforms)
qt_generate_deploy_app_script(TARGET ponglab OUTPUT_SCRIPT deploy)
install(SCRIPT ${deploy})
# Deploying rewrites the binaries, and Apple's processors run none whose signature is broken. "-" signs
# ad hoc, with no certificate. Nothing may change the bundle after this.
install(CODE [[
  set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/ponglab.app")
  execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND codesign --verify --deep --strict "${bundle}" COMMAND_ERROR_IS_FATAL ANY)]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME ponglab-${PROJECT_VERSION}-macos)
include(CPack)
