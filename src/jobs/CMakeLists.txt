penmark_library(jobs
  SOURCES load_engine.cpp read_files.cpp
  PUBLIC penmark_formats)
