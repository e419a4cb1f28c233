#include "formats/word_list.h"

#include <gmock/gmock.h>

#include "tests/support/fixtures.h"

namespace penmark::formats {
namespace {

std::string wordsIn(const QByteArray& bytes) {
  const samples::Scratch scratch;
  std::string words;
  for (const auto& entry : readWordList(scratch.write("list", bytes)))
    words += lexicon::keyOf(entry.key) + " ";
  return words;
}

TEST(WordList, EveryUsualFormGivesTheSameWords) {
  for (const char* form :
       {"friend\ndon't\ncafe", "\uFEFFFriend\r\n\r\n don’t \r\nCAFÉ\r\n", "friend\rdon't\rcafe\r",
        "friend, don't, cafe", "1. friend\n2) don't\n- cafe",
        "Week 3 spellings\n\nWord\nfriend\ndon't\ncafe", "1,friend\n2,don't\n3,cafe",
        "Class 4;;\nNo;WORD;Clue\n1;friend;\"a pal; a mate\"\n;;\n2;don't;x, y\n3;cafe;",
        "Spellings\nclue,word\npal,friend\nnot,don't\ntea,cafe",
        "Week 3 spellings:\nfriend\ndon't\ncafe",
        "#separator:tab\nfriend\tami, amie\ndon't\tne pas\ncafe\tcafé", "friend, don't,\ncafe,",
        "friend don't cafe"}) {
    EXPECT_EQ(wordsIn(form), "friend don't cafe ") << form;
  }
  EXPECT_EQ(wordsIn(QByteArray("\xFF\xFEh\0i\0\n\0y\0o\0", 12)), "hi yo ");
  EXPECT_EQ(wordsIn("cat\nword\ncolour|color"), "cat word colour color ");
}

TEST(WordList, FaultsAreNamed) {
  for (const auto& [bytes, cause] : {std::pair{" \n,\n", "no words"},
                                     {"cat\n\"dog\nhen", "never closed"},
                                     {"cat\nкот", "кот"},
                                     {"caf\xE9 au\nlait", "UTF-8"}}) {
    EXPECT_THAT(samples::failureOf([list = bytes] { wordsIn(list); }), testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace penmark::formats
