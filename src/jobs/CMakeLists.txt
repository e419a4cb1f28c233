penmark_library(jobs
  SOURCES export_file.cpp load_engine.cpp read_files.cpp stored_pages.cpp
  PUBLIC penmark_formats penmark_store)
