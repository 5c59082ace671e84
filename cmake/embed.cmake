# Lets C++ include text files as string literals.

# xrun_embed(TARGET NAME FILE...)
#
# Joins the files into one literal that the target includes as "NAME.inc". This happens while
# configuring, so that linters find it without a build; a changed file configures again.
function(xrun_embed target name)
  set(folder "${PROJECT_BINARY_DIR}/embedded/${target}")
  set(text "")
  foreach(file IN LISTS ARGN)
    file(READ "${file}" part)
    string(APPEND text "${part}")
  endforeach()
  file(WRITE "${folder}/${name}.new" "R\"embedded(${text})embedded\"\n")
  file(COPY_FILE "${folder}/${name}.new" "${folder}/${name}.inc" ONLY_IF_DIFFERENT)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
