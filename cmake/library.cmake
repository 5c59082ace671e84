# Turns one source folder into one library that sees only the folders it links.

# xrun_library(FOLDER [USES folder-name...] [SYSTEM target...])
#
# Headers are included as "name/file.hpp". Each library publishes an include path holding nothing but
# a link to its own folder, so including a header against the flow of data does not compile.
function(xrun_library folder)
  cmake_parse_arguments(ARG "" "" "USES;SYSTEM" ${ARGN})
  cmake_path(GET folder FILENAME name)
  set(view "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${view}/${name}" SYMBOLIC)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND xrun_)
  if(sources)
    add_library(xrun_${name} STATIC ${sources})
    target_include_directories(xrun_${name} PUBLIC "${view}")
    target_link_libraries(xrun_${name} PUBLIC ${ARG_USES} PRIVATE fmt::fmt ${ARG_SYSTEM})
  else()
    add_library(xrun_${name} INTERFACE)
    target_include_directories(xrun_${name} INTERFACE "${view}")
    target_link_libraries(xrun_${name} INTERFACE ${ARG_USES})
  endif()
endfunction()
