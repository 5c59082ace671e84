# Builds the libraries that `xrun capture` has other programs load.
include(GNUInstallDirs)
set(hooks_folder "${CMAKE_INSTALL_LIBDIR}/xrun")
file(RELATIVE_PATH hooks_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/xrun")
target_compile_definitions(xrun_protocol PRIVATE XRUN_HOOKS_FROM_PROGRAM="${hooks_from_program}")

file(GLOB sources CONFIGURE_DEPENDS backends/hooks/support/*.cpp)
add_library(hook_support STATIC ${sources} backends/readers/elf.cpp backends/readers/kernel_names.cpp)
set_target_properties(hook_support PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(hook_support PUBLIC backends/hooks "${PROJECT_BINARY_DIR}/include/readers")
target_compile_options(hook_support PUBLIC -ffunction-sections -fdata-sections -fno-sanitize=all)
target_link_libraries(hook_support PUBLIC xrun_api)

# xrun_hook(NAME SYMBOL...)
#
# A hook exports only these symbols, and carries its own C++ library and no sanitizer, so that it
# cannot clash with anything in the program.
function(xrun_hook name)
  file(GLOB sources CONFIGURE_DEPENDS "backends/hooks/${name}/*.cpp")
  set(exports "${PROJECT_BINARY_DIR}/hook_${name}.map")
  file(CONFIGURE OUTPUT "${exports}" CONTENT "{ global: ${ARGN}; local: *; };\n")
  add_library(hook_${name} MODULE ${sources})
  set_target_properties(hook_${name} PROPERTIES OUTPUT_NAME xrun-${name} LINK_DEPENDS "${exports}"
                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/hooks")
  target_link_libraries(hook_${name} PRIVATE hook_support Threads::Threads ${CMAKE_DL_LIBS})
  target_link_options(hook_${name} PRIVATE -static-libstdc++ -static-libgcc -fno-sanitize=all
                      "LINKER:--version-script=${exports},--gc-sections,-Bsymbolic,-z,nodelete,-z,defs")
  add_dependencies(xrun hook_${name})
  install(TARGETS hook_${name} LIBRARY DESTINATION "${hooks_folder}")
endfunction()

xrun_hook(opencl clGetExtensionFunctionAddress)
target_include_directories(hook_opencl SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
xrun_hook(cuda InitializeInjection)
xrun_hook(nvrtc la_version la_objopen la_symbind64)
