penmark_library(reading
  SOURCES engine.cpp page.cpp phrase.cpp phrase_finding.cpp word_detection.cpp
  PUBLIC penmark_imaging penmark_ink penmark_lexicon penmark_nets)
