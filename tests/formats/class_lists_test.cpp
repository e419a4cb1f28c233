#include <QStringEncoder>

#include <gmock/gmock.h>

#include "formats/dictionary_files.h"
#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::formats {
namespace {

/// A table of tab-separated rows, in each way that spreadsheets save one.
std::vector<QByteArray> asSpreadsheetsSave(const QString& table) {
  const auto with = [&](const char* separator, const char* ending) {
    return QString(table).replace('\t', separator).replace('\n', ending);
  };
  return {
      table.toUtf8(),
      "\xEF\xBB\xBF" + with(",", "\r\n").toUtf8(),
      with(";", "\r\n").toUtf8(),
      with(",", "\r").toUtf8(),
      ('"' + with("\",\"", "\"\n\"") + '"').toUtf8(),
      ("sep=;\r\n" + with(";", "\r\n")).toUtf8(),
      ("Class 3B,,\n,,\n" + with(",", ",\n,,\n") + ",").toUtf8(),
      with(" , ", " \n\n").toUtf8(),
      QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(with("\t", "\r\n"))};
}

TEST(KeyFiles, EveryWayOfSavingGivesTheSameKey) {
  const samples::Scratch scratch;
  const classroom::Key clean{
      {"", {{"friend", {"friend"}, "друг"}, {"colour|color", {"colour", "color"}, "red or blue"}}}};
  for (const QByteArray& bytes :
       asSpreadsheetsSave("Word\tCLUE\nfriend\tдруг\ncolour|color\tred or blue"))
    EXPECT_EQ(readKey(scratch.write("key.csv", bytes)), clean) << bytes.toStdString();
  EXPECT_EQ(parseKey("#separator:tab\n#html:true\nfriend\t<b>друг</b>\ncolour|color\tred or blue"),
            clean);
  EXPECT_EQ(parseKey("Week 3 spellings\n1. cat\n2) dog\n"), parseKey("cat, dog"));
}

TEST(KeyFiles, WhatCannotBeUsedIsNamed) {
  for (const auto& [text, cause] : {std::pair{"cat\n猫", "猫"},
                                    {"cat,chat\ndog,chien", "header"},
                                    {"\n\n", "no words"},
                                    {"word,clue\n,a pet", "no answer"},
                                    {"word,clue", "no words"}})
    EXPECT_THAT(samples::failureOf([given = text] { parseKey(given); }), testing::HasSubstr(cause));
  EXPECT_THAT(samples::failureOf([] { parseKey(QString("cat\n").repeated(201)); }),
              testing::HasSubstr("limit of 200"));
}

TEST(KeyFiles, ComeBackFromTheirOwnText) {
  samples::expectProperty([] {
    classroom::Key key(1);
    for (int count = samples::anyInt(1, 5); count > 0; --count) {
      const std::string word = samples::anyText("ab1", 1, 4);
      key[0].questions.push_back(
          {word, {word}, samples::anyInt(0, 2) == 0 ? "" : "x" + samples::anyText("a,;\"'", 0, 5)});
    }
    RC_ASSERT(parseKey(keyText(key)) == key);
  });
}

TEST(RosterFiles, EveryWayOfSavingGivesTheSameRoster) {
  const samples::Scratch scratch;
  const classroom::Roster clean{{1, "Zoë Oak", "Zoe Oak"}, {2, "李 明", "李 明"}};
  for (const QByteArray& bytes : asSpreadsheetsSave("Last name\tFIRST NAME\nOak\tZoë\n明\t李"))
    EXPECT_EQ(readRoster(scratch.write("roster.csv", bytes)), clean) << bytes.toStdString();
  EXPECT_EQ(parseRoster("Year 3\n1. Zoë Oak\n2. 李 明"), clean);
  EXPECT_THAT(samples::failureOf([] { parseRoster("Ada\nada"); }), testing::HasSubstr("twice"));
  EXPECT_THAT(samples::failureOf([] { parseRoster("Ada\tOak\nBen\tElm"); }),
              testing::HasSubstr("header"));
}

TEST(PracticeLists, AHomophoneNeedsASentenceOrAClue) {
  EXPECT_THAT(
      warningsAboutHomophones(parseKey("word,sentence\nthere,\nknight,A knight rode by.\ncat,")),
      testing::ElementsAre(testing::HasSubstr("“there” sounds like “their”")));
}

TEST(PracticeLists, TheStarterListsAreWellSpeltAndHaveClues) {
  const classroom::Key lists = starterLists();
  EXPECT_EQ(lists.size(), 5U);
  EXPECT_THAT(classroom::warningsAbout(lists, {}, samples::engine().vocabulary({})),
              testing::IsEmpty());
  for (const classroom::WordList& list : lists) {
    for (const classroom::Question& question : list.questions)
      EXPECT_THAT(question.sentence, testing::HasSubstr(question.spellings[0].substr(1)));
  }
}

}  // namespace
}  // namespace penmark::formats
