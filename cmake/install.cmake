# Installs xrun with its experiments, manual and completions, and describes its Debian package.
include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}/xrun")

# The program finds its data from its own place, so the prefix may be moved.
file(RELATIVE_PATH data_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/xrun")
set_property(SOURCE runner/engine/run/spec_files.cpp PROPERTY COMPILE_DEFINITIONS
             XRUN_DATA_FROM_PROGRAM="${data_from_program}")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/xrun")
foreach(folder IN ITEMS experiments kernels schema)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/xrun/${folder}" SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION "${data}" OPTIONAL PATTERN results EXCLUDE)
endforeach()

# Libraries from a cluster's modules are then found also where the modules are not loaded.
set_target_properties(xrun PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS xrun)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}/docs")
install(FILES README.md TYPE DOC OPTIONAL)
# What the manual links to.
install(FILES results/reference/README.md results/reference/report.html OPTIONAL
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/results/reference")
file(RELATIVE_PATH data_from_docs "${CMAKE_INSTALL_FULL_DOCDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/xrun")
file(CREATE_LINK "${data_from_docs}/experiments" "${PROJECT_BINARY_DIR}/share/experiments" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/share/experiments" TYPE DOC)
install(FILES packaging/completion.bash RENAME xrun
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES packaging/completion.zsh RENAME _xrun
        DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")

# The manual's commands and options are the program's own help, so it takes running the program.
if(NOT CMAKE_CROSSCOMPILING)
  set(manual "${PROJECT_BINARY_DIR}/xrun.1.gz")
  add_custom_command(TARGET xrun POST_BUILD VERBATIM BYPRODUCTS "${manual}"
                     COMMAND bash "${PROJECT_SOURCE_DIR}/packaging/manual.sh" $<TARGET_FILE:xrun> "${manual}")
  set_property(TARGET xrun APPEND PROPERTY LINK_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/manual.sh"
               "${PROJECT_SOURCE_DIR}/packaging/xrun.1.in")
  install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The xrun developers")
set(CPACK_PACKAGE_DESCRIPTION "xrun builds, checks and times variants of CUDA and OpenCL kernels from a short
YAML spec, and says which is faster, whether it is still right, and why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened or started at run time, so the linker knows nothing of them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd, python3-numpy")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nvidia-cuda-toolkit, clang, rocm-device-libs, intel-opencl-icd, slurm-client")
include(CPack)
