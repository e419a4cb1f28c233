cmake_minimum_required(VERSION 3.25)
project(Penmark VERSION 0.4.1 LANGUAGES C CXX)

option(PENMARK_FITTING_ONLY "Build only penmark-fit, which needs neither Qt nor OpenCV" OFF)
option(PENMARK_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Debian's libtorch loads Qt 5; our symbols must not be offered to it.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# A folder compiles as one unit: parsing libtorch, Qt and OpenCV takes far longer than our code.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()

add_compile_options(-Wall -Wextra -Werror)
add_compile_definitions(QT_NO_KEYWORDS PENMARK_VERSION="${PROJECT_VERSION}")

# One library a folder: what it links is all that it may use.
function(penmark_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(penmark_${name} STATIC ${ARG_SOURCES})
  target_include_directories(penmark_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(penmark_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

find_package(Torch REQUIRED)
# Found by their headers alone, which can be copied to a machine that has only libtorch.
find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
find_path(CLI11_HEADERS CLI/CLI.hpp REQUIRED)
include_directories(SYSTEM ${JSON_HEADERS} ${CLI11_HEADERS})
add_subdirectory(src/nets)
add_subdirectory(src/fitting)
if(PENMARK_FITTING_ONLY)
  return()
endif()

find_package(OpenCV 4.6 REQUIRED COMPONENTS core imgproc imgcodecs features2d calib3d ml)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core Gui Pdf Sql Svg Test TextToSpeech Widgets)

foreach(folder imaging ink lexicon reading classroom formats store jobs training cli)
  add_subdirectory(src/${folder})
endforeach()
add_subdirectory(ui)
add_subdirectory(resources)
if(PENMARK_TESTS)
  add_subdirectory(tests)
endif()

# The programs look for their models beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/models SYMBOLIC)
