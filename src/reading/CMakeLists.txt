penmark_library(reading
  SOURCES columns.cpp editing.cpp engine.cpp inspection.cpp letter_reading.cpp orientation.cpp page.cpp
          page_reading.cpp phrase.cpp phrase_finding.cpp
          typed_text.cpp word_detection.cpp word_library.cpp word_reading.cpp
  PUBLIC penmark_imaging penmark_ink penmark_lexicon penmark_nets)
