#include <gmock/gmock.h>

#include "classroom/own_sheet.h"
#include "formats/files.h"
#include "formats/inkml.h"
#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "tests/support/pen_letters.h"
#include "tests/support/property.h"

namespace penmark::formats {
namespace {

/// With pieces dropped, repeated and replaced by what parsers trip on.
QByteArray mutated(QByteArray text) {
  const std::vector<QByteArray> snares{
      "\"",   "'",    ",",         ";", "\t",   "\n",  "\r", "|", " ",    "-",
      "!",    "?",    "*",         "#", "1e39", "nan", "<",  "&", "\xFF", QByteArray(1, '\0'),
      "word", "name", "9999999999"};
  for (int changes = samples::anyInt(1, 7); changes > 0; --changes) {
    const int place = samples::anyInt(0, static_cast<int>(text.size()) + 1);
    const QByteArray filling = samples::anyInt(0, 3) == 0
                                   ? text.mid(place, 9).repeated(2)
                                   : snares[samples::anyInt(0, static_cast<int>(snares.size()))];
    text = text.left(place) + filling + text.mid(place + samples::anyInt(0, 12));
  }
  return text;
}

/// `check` may refuse its input with a FileError, and in no other way.
void fuzz(const std::vector<QByteArray>& seeds,
          const std::function<bool(const QByteArray&)>& check) {
  samples::expectProperty([&] {
    for (int round = 0; round < 5; ++round) {
      try {
        RC_ASSERT(check(mutated(*rc::gen::elementOf(seeds))));
      } catch (const FileError& error) {
        RC_ASSERT(*error.what() != '\0');
      }
    }
  });
}

TEST(Fuzz, KeysAndWordLists) {
  const std::vector<QByteArray> seeds{"Week 3:\n1. cat\n2. a lot\n",
                                      "word;clue;group\ncolour|color;\"a;b\";red\n",
                                      "#html:true\ncat\t<i>pet</i>\n", "a", "1,cat\n2,dog"};
  fuzz(seeds, [](const QByteArray& text) {
    return !parseKey(text).at(0).questions.at(0).spellings.empty();
  });
  fuzz(seeds, [](const QByteArray& text) { return !parseWordList(text).empty(); });
}

TEST(Fuzz, Rosters) {
  fuzz({"Year 3\nOak, Ada\nElm, Ben\n", "first name,last name,group\nAda,Oak,red\n", "Ada",
        "1\tAda Oak\tred"},
       [](const QByteArray& text) { return !parseRoster(text).at(0).name.empty(); });
}

TEST(Fuzz, InkMl) {
  fuzz({toInkMl(samples::penText("i")), "<ink><trace>1 2,'3 '4,\"1 \"1,* *,!5 !6</trace></ink>"},
       [](const QByteArray& text) {
         const cv::Rect2f box = ink::bounds(parseInkMl(text));
         return std::isfinite(box.x + box.y + box.width + box.height);
       });
}

TEST(Fuzz, SheetCodes) {
  fuzz({"PM1 0 3 19 1 AB12 0", "PM1 1 0 C8 9 1 1"}, [](const QByteArray& text) {
    const auto code = classroom::SheetCode::parse(text.toStdString());
    return !code || !classroom::SheetLayout(*code).rows.empty();
  });
}

}  // namespace
}  // namespace penmark::formats
