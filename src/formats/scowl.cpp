#include "formats/scowl.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include "formats/files.h"
#include "formats/text.h"

namespace penmark::formats {

std::vector<ScowlWord> readScowl() {
  const QDir folder("/usr/share/dict/scowl");
  static const QRegularExpression kWanted(
      R"(^(?:english|american|british|british_z|variant_1|british_variant_1)-)"
      R"((?|(?:words|upper)\.([1-6]\d)|(?:contractions|proper-names|abbreviations)\.([1-5]\d))$)");
  std::vector<ScowlWord> words;
  for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
    const auto match = kWanted.match(name);
    QFile file(folder.filePath(name));
    if (!match.hasMatch() || !file.open(QIODevice::ReadOnly)) continue;
    const int level = match.captured(1).toInt();
    for (const QString& word : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
      words.push_back({plainLetters(word), level});
    }
  }
  if (words.empty()) throw FileError("The dictionary is missing. Install the package scowl.");
  return words;
}

}  // namespace penmark::formats
