penmark_library(nets
  SOURCES boxes.cpp conv_block.cpp detector_net.cpp letter_net.cpp pen_net.cpp pen_strip.cpp
          reader_net.cpp weight_file.cpp
  PRIVATE torch)
if(PENMARK_FITTING_ONLY)
  return()
endif()

# Reading needs oneDNN as well; training does not.
find_library(DNNL_LIBRARY dnnl REQUIRED)
target_sources(penmark_nets PRIVATE detector.cpp letter_classifier.cpp pen_reader.cpp
                                    prepared_convolution.cpp quantisation.cpp reader.cpp)
target_link_libraries(penmark_nets PRIVATE ${DNNL_LIBRARY})
