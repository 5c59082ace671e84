# Each folder under unit/ tests the library of its name, with no device.
find_package(GTest CONFIG REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*/*.cpp)
foreach(source IN LISTS unit_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  if(NOT TARGET test_${name})
    add_executable(test_${name})
    target_link_libraries(test_${name} PRIVATE xrun_${name} GTest::gtest_main ${json})
    add_test(NAME unit.${name} COMMAND test_${name})
  endif()
  target_sources(test_${name} PRIVATE ${source})
endforeach()
