cmake_minimum_required(VERSION 3.25)
project(xrun VERSION 1.1.0 DESCRIPTION "Experiment runner for GPU kernels" LANGUAGES CXX)

option(XRUN_WERROR "Treat compiler warnings as errors" OFF)
option(XRUN_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(XRUN_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS ON) # 128-bit integers in the standard library's traits
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Generated inputs must have the same bits on every host, so the host never fuses a multiply and an add.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Guesses that g++ 12 and 13 get wrong on correct uses of the standard library.
  add_compile_options(-Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread -Wno-restrict
                      -Wno-maybe-uninitialized $<$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>:-Wno-dangling-reference>)
endif()
if(XRUN_WERROR)
  add_compile_options(-Werror)
endif()
if(XRUN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenCL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(spdlog CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # before 0.8 the target had no namespace
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include(cmake/embed.cmake)
include(cmake/library.cmake)
set(json nlohmann_json::nlohmann_json)

xrun_library(common SYSTEM Boost::headers OpenSSL::Crypto Threads::Threads ${CMAKE_DL_LIBS})

xrun_library(backends/api)
xrun_library(backends/readers USES api common SYSTEM Boost::headers ${json} yaml-cpp::yaml-cpp)
xrun_library(backends/nvml USES api common)
xrun_library(backends/host USES api readers)
xrun_library(backends/cuda USES host nvml)
xrun_library(backends/opencl USES host nvml SYSTEM OpenCL::OpenCL)
xrun_library(backends/offline USES host)
xrun_library(backends/hooks/protocol USES api common)

xrun_library(runner/core/expr SYSTEM Boost::headers Threads::Threads)
xrun_library(runner/core/model USES api expr common)
xrun_library(runner/core/stats USES model)
xrun_library(runner/core/search USES model SYSTEM Eigen3::Eigen)
xrun_library(runner/core/claims USES stats)
xrun_library(runner/core/store USES stats SYSTEM ${json})

xrun_library(runner/input/spec USES model SYSTEM yaml-cpp::yaml-cpp)
xrun_library(runner/input/data USES model SYSTEM Boost::headers ${json})
xrun_library(runner/input/plan USES spec data search)
xrun_library(runner/input/draft USES model)
xrun_library(runner/input/t1 USES draft spec SYSTEM ${json})
xrun_library(runner/input/captured USES draft data spec protocol readers)

xrun_library(runner/engine/measure USES data stats)
xrun_library(runner/engine/worker USES measure store SYSTEM spdlog::spdlog ${json})
xrun_library(runner/engine/compile USES worker)
xrun_library(runner/engine/run USES plan compile claims SYSTEM spdlog::spdlog)
xrun_library(runner/engine/cluster USES run SYSTEM spdlog::spdlog ${json})
xrun_library(runner/engine/capture USES captured SYSTEM spdlog::spdlog ${json})

xrun_library(runner/output/document USES common)
xrun_library(runner/output/report USES document store claims SYSTEM ${json})
xrun_library(runner/output/join USES report SYSTEM ${json})
xrun_library(runner/output/html USES join SYSTEM ${json})
xrun_library(runner/output/best USES join SYSTEM ${json})
xrun_library(runner/output/explain USES report)
xrun_library(runner/output/compare USES report SYSTEM ${json})

xrun_library(runner/cli USES run cluster capture draft t1 join html best explain compare cuda opencl offline
             SYSTEM CLI11::CLI11 spdlog::spdlog ${json})

xrun_embed(xrun_data python_runner.py "${PROJECT_SOURCE_DIR}/runner/input/data/python_runner.py")
foreach(kind html css js)
  file(GLOB parts CONFIGURE_DEPENDS runner/output/html/page/*.${kind})
  xrun_embed(xrun_html page.${kind} ${parts})
endforeach()

add_executable(xrun runner/cli/main.cpp)
target_link_libraries(xrun PRIVATE xrun_cli spdlog::spdlog)
target_link_options(xrun PRIVATE "LINKER:--export-dynamic-symbol=clCreateCommandQueue*") # see other_queues.hpp
set_property(SOURCE runner/cli/version.cpp PROPERTY COMPILE_DEFINITIONS XRUN_VERSION="${PROJECT_VERSION}")
include(cmake/hooks.cmake)
include(cmake/install.cmake)

add_executable(replay EXCLUDE_FROM_ALL bench/replay.cpp)
target_link_libraries(replay PRIVATE xrun_search)

if(XRUN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
