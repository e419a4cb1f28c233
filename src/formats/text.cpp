#include "formats/text.h"

#include <algorithm>

#include <QHash>

namespace penmark::formats {

std::string plainLetters(const QString& text) {
  if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; })) {
    return text.toStdString();
  }
  static const QHash<QChar, QString> kPlain{{u'‘', "'"},  {u'’', "'"},  {u'´', "'"},  {u'ʼ', "'"},
                                            {u'“', "\""}, {u'”', "\""}, {u'‐', "-"},  {u'–', "-"},
                                            {u'—', "-"},  {u'ß', "ss"}, {u'œ', "oe"}, {u'Œ', "Oe"},
                                            {u'æ', "ae"}, {u'Æ', "Ae"}, {u'ø', "o"},  {u'Ø', "O"}};
  QString plain;
  for (const QChar letter : text) plain += kPlain.value(letter, letter);
  plain = plain.normalized(QString::NormalizationForm_KD);
  plain.removeIf([](QChar letter) { return letter.isMark(); });
  return plain.toStdString();
}

}  // namespace penmark::formats
