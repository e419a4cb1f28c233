penmark_library(lexicon
  SOURCES beam_search.cpp candidates.cpp ctc.cpp dictionary.cpp frames.cpp letter_tree.cpp misspelling_rules.cpp
          misspellings.cpp spelling_odds.cpp written.cpp
  PUBLIC Eigen3::Eigen)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # Every step through the trie counts bits.
  target_compile_options(penmark_lexicon PRIVATE -mpopcnt)
endif()
