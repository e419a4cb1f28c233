penmark_library(reading
  SOURCES columns.cpp editing.cpp engine.cpp ink_reading.cpp inspection.cpp
          letter_reading.cpp lookalikes.cpp orientation.cpp page.cpp
          page_reading.cpp pen_path.cpp phrase.cpp phrase_finding.cpp
          typed_text.cpp word_detection.cpp word_library.cpp word_reading.cpp
  PUBLIC penmark_imaging penmark_ink penmark_lexicon penmark_nets)
