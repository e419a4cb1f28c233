penmark_library(training
  SOURCES calibrate.cpp data_sets.cpp evaluate.cpp font_writer.cpp glyph_writer.cpp ink_writer.cpp
          line_packs.cpp metrics.cpp practice_text.cpp real_lines.cpp splicing.cpp
          class_sets.cpp spelling_cases.cpp
          clutter.cpp page_packs.cpp word_cutouts.cpp worksheet.cpp
  PUBLIC penmark_fitting penmark_jobs
  PRIVATE opencv_imgcodecs)

add_executable(penmark-train main.cpp)
target_link_libraries(penmark-train PRIVATE penmark_training)
