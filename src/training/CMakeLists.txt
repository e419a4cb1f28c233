set(packing clutter.cpp data_sets.cpp font_writer.cpp glyph_writer.cpp ink_writer.cpp
    letter_packs.cpp line_packs.cpp numbers.cpp pack_making.cpp page_packs.cpp path_packs.cpp
    practice_text.cpp real_lines.cpp rewriter.cpp splicing.cpp word_cutouts.cpp worksheet.cpp)
set(measuring calibrate.cpp ceiling.cpp character_figures.cpp class_sets.cpp distortion.cpp
    evaluate.cpp
    library_figures.cpp metrics.cpp page_figures.cpp spelling_cases.cpp)
set(baselines baselines/classifiers.cpp baselines/finders.cpp baselines/hopfield.cpp)
penmark_library(training
  SOURCES ${packing} ${measuring} ${baselines}
  PUBLIC penmark_fitting penmark_jobs
  PRIVATE opencv_imgcodecs opencv_ml)

add_executable(penmark-train main.cpp)
target_link_libraries(penmark-train PRIVATE penmark_training)
