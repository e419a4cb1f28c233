penmark_library(nets
  SOURCES conv_block.cpp reader.cpp reader_net.cpp weight_file.cpp
  PRIVATE torch nlohmann_json::nlohmann_json)
