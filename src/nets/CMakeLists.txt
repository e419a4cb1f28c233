penmark_library(nets
  SOURCES boxes.cpp conv_block.cpp detector.cpp detector_net.cpp letter_classifier.cpp
          letter_net.cpp reader.cpp reader_net.cpp weight_file.cpp
  PRIVATE torch)
