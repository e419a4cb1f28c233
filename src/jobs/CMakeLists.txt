penmark_library(jobs
  SOURCES each_page.cpp export_file.cpp load_engine.cpp mark_files.cpp practice.cpp read_files.cpp
          stored_pages.cpp stored_tests.cpp
  PUBLIC penmark_formats penmark_store)
