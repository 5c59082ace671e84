# Makes the program need nothing of a machine but glibc. `./dev wheel` builds it so.

# The compiler's C++ library is newer than the machine's, which drivers such as PoCL go on using.
# So the program carries a private copy, and cannot link any shared library that is written in C++.
target_link_options(xrun PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
set_property(TARGET fmt::fmt PROPERTY INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY)
set_property(TARGET spdlog::spdlog PROPERTY INTERFACE_COMPILE_DEFINITIONS SPDLOG_FMT_EXTERNAL)

# The wheel carries an OpenCL loader for machines that have none, but the machine's own must come
# first: it knows that machine's settings, and host functions link it. This empty library names it
# as an auxiliary filter, which glibc loads ahead of the wheel's if it exists, and skips if not.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
add_library(prefer_system_opencl SHARED "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_options(prefer_system_opencl PRIVATE LINKER:--auxiliary=libOpenCL.so.1)
install(TARGETS prefer_system_opencl LIBRARY DESTINATION "${hooks_folder}")
add_dependencies(xrun prefer_system_opencl)
target_link_options(xrun PRIVATE
                    "LINKER:--push-state,--no-as-needed,$<TARGET_FILE:prefer_system_opencl>,--pop-state")
set_property(TARGET xrun PROPERTY INSTALL_RPATH "$ORIGIN/${hooks_from_program}")
