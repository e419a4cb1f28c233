find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_library(penmark_test_support STATIC support/fixtures.cpp support/pen_letters.cpp
            support/sheets.cpp)
target_compile_options(penmark_test_support PRIVATE -O0)
target_include_directories(penmark_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(penmark_test_support PUBLIC penmark_jobs)

add_executable(penmark-tests main.cpp)
set(folders classroom cli fitting formats imaging ink jobs lexicon nets reading store training ui)
foreach(folder ${folders})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  target_sources(penmark-tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(penmark-tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_compile_options(penmark-tests PRIVATE -O0)
target_compile_definitions(penmark-tests PRIVATE PENMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(penmark-tests PRIVATE penmark_test_support penmark_training penmark_ui
                      GTest::gmock rapidcheck Qt6::Pdf Qt6::Test torch)
add_dependencies(penmark-tests penmark)

add_executable(penmark-benchmarks benchmarks/benchmarks.cpp benchmarks/classroom.cpp
               benchmarks/crash_trial.cpp benchmarks/reading.cpp)
target_compile_options(penmark-benchmarks PRIVATE -O0)
target_link_libraries(penmark-benchmarks PRIVATE penmark_test_support penmark_training penmark_ui
                      benchmark::benchmark Qt6::Test)
add_dependencies(penmark-benchmarks penmark)
