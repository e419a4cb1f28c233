# Without OpenMP, at::parallel_for makes batches on one core, which would starve a GPU.
find_package(OpenMP REQUIRED)
penmark_library(fitting
  SOURCES augment.cpp average.cpp commands.cpp detector_fit.cpp
          letter_fit.cpp mix.cpp optimiser.cpp pack_file.cpp packed_image.cpp pen_fit.cpp
          pen_samples.cpp reader_fit.cpp reading_loss.cpp run.cpp strips.cpp tiles.cpp
  PUBLIC penmark_nets
  PRIVATE torch OpenMP::OpenMP_CXX)

add_executable(penmark-fit main.cpp)
target_link_libraries(penmark-fit PRIVATE penmark_fitting)
# Vectorises the loops over pixels.
target_compile_options(penmark_fitting PRIVATE -O3)
