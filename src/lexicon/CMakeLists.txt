penmark_library(lexicon
  SOURCES beam_search.cpp candidates.cpp ctc.cpp dictionary.cpp frames.cpp misspelling_rules.cpp
          misspellings.cpp written.cpp
  PUBLIC Eigen3::Eigen)
