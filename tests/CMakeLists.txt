# Each folder under unit/ tests the library of its name, with no device.
find_package(GTest CONFIG REQUIRED)

add_subdirectory(fuzz)
add_custom_target(unit_tests)

# Test code is mostly GoogleTest's macros: optimising it, and parsing their header for each file,
# would take far longer than the tests run.
add_compile_options(-O0)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*/*.cpp)
foreach(source IN LISTS unit_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  if(NOT TARGET test_${name})
    add_executable(test_${name})
    set_target_properties(test_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(test_${name} PRIVATE xrun_${name} GTest::gtest_main fmt::fmt ${json})
    add_dependencies(unit_tests test_${name})
    add_test(NAME unit.${name} COMMAND test_${name})
  endif()
  target_sources(test_${name} PRIVATE ${source})
endforeach()

target_compile_definitions(test_spec PRIVATE XRUN_SCHEMA="${PROJECT_SOURCE_DIR}/schema/xrun.schema.json")
target_compile_definitions(test_readers PRIVATE XRUN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_include_directories(test_readers PRIVATE ${PROJECT_SOURCE_DIR}/backends/hooks)
