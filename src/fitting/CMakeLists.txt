penmark_library(fitting
  SOURCES augment.cpp commands.cpp detector_fit.cpp optimiser.cpp pack_file.cpp packed_image.cpp
          reader_fit.cpp run.cpp strips.cpp tiles.cpp
  PUBLIC penmark_nets
  PRIVATE torch)

add_executable(penmark-fit main.cpp)
target_link_libraries(penmark-fit PRIVATE penmark_fitting)
# Vectorises the loops over pixels.
target_compile_options(penmark_fitting PRIVATE -O3)
