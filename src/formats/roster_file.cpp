#include "formats/roster_file.h"

#include <QSet>

#include "formats/files.h"
#include "formats/list_text.h"
#include "formats/text.h"

namespace penmark::formats {
namespace {

using classroom::Roster;

bool isRosterTitle(const QStringList& row) {
  static const QRegularExpression kTitle(
      R"(:$|^\D+ \d|\b(class|roster|register|year|grade|room|pupils|students|list)\b)",
      QRegularExpression::CaseInsensitiveOption);
  return filled(row).size() == 1 && filled(row)[0].contains(kTitle);
}

Roster pupilsWithoutHeader(Rows rows, const QString& text) {
  static const QRegularExpression kNoName(R"(^[\d.)/-]*$|@)");
  if (rows.size() > 1 && isRosterTitle(rows[0]) && !isRosterTitle(rows.back()))
    rows.erase(rows.begin());
  for (QStringList& row : rows)
    row.removeIf([](const QString& cell) { return cell.contains(kNoName); });
  std::erase_if(rows, [](const QStringList& row) { return row.empty(); });
  const auto most = [&](const auto& test) {
    return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
  };
  const bool parted =
      most([](const QStringList& row) { return row.size() > 1 && !row[0].contains(' '); });
  const bool surnameFirst = parted && text.count(", ") >= std::ssize(rows) &&
                            most([](const QStringList& row) { return row.size() == 2; });
  Roster roster;
  if (rows.size() == 1 && !surnameFirst && !text.contains('\t')) {
    for (const QString& name : rows[0]) roster.push_back(pupilNamed(name));
    return roster;
  }
  if (parted && !surnameFirst) {
    throw FileError(
        "It is not plain which cells are first names, surnames or groups. Add a header row such as "
        "“first name,last name” or “name,group”.");
  }
  for (const QStringList& row : rows)
    roster.push_back(surnameFirst ? pupilNamed(row.mid(0, 2).join(", "))
                                  : pupilNamed(row[0], row.value(1)));
  return roster;
}

}  // namespace

classroom::Pupil pupilNamed(const QString& name, const QString& group) {
  const QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
  return {0, tidy.toStdString(), plainLetters(tidy), group.simplified().toStdString()};
}

Roster parseRoster(const QString& text) {
  const QString whole = "((full|pupil|student|child)('?s)?[ _]?)?names?|pupils?|students?|child";
  const QString given = "(first|given|fore)[ _-]?names?|first";
  static const auto kWhole = headerCell(whole);
  static const auto kGiven = headerCell(given);
  static const auto kEither = headerCell(whole + '|' + given);
  static const auto kFamily = headerCell("(last|family|sur)[ _-]?names?|last");
  static const auto kGroup = headerCell("(spelling )?groups?");
  Rows rows = rowsOfList(text);
  const QStringList header = takeHeader(rows, kEither);
  Roster roster;
  if (header.empty()) {
    roster = pupilsWithoutHeader(std::move(rows), text);
  } else {
    const qsizetype first = header.indexOf(header.indexOf(kGiven) >= 0 ? kGiven : kWhole);
    // Under a lone "name", a comma is part of the name.
    const bool alone = header.size() == 1;
    for (const QStringList& row : rows) {
      roster.push_back(pupilNamed(alone
                                      ? filled(row).join(", ")
                                      : row.value(first) + ' ' + row.value(header.indexOf(kFamily)),
                                  row.value(header.indexOf(kGroup))));
    }
  }
  std::erase_if(roster, [](const classroom::Pupil& pupil) {
    return std::ranges::none_of(QString::fromStdString(pupil.name).toUcs4(),
                                [](char32_t letter) { return QChar::isLetterOrNumber(letter); });
  });
  if (roster.empty()) throw FileError("The roster has no names. Put one name on each line.");
  if (roster.size() > classroom::kMostPupils)
    throw FileError(QString("The roster is over the limit of %1 pupils. Split it.")
                        .arg(classroom::kMostPupils));
  QSet<QString> seen;
  for (classroom::Pupil& pupil : roster) {
    const QString name = QString::fromStdString(pupil.name);
    if (seen.contains(name.toCaseFolded()))
      throw FileError(
          QString("“%1” is on the roster twice. Add a surname or an initial to tell them apart.")
              .arg(name));
    seen.insert(name.toCaseFolded());
    pupil.id = seen.size();
  }
  return roster;
}

Roster readRoster(const QString& path) {
  return parseRoster(readListText(path));
}

}  // namespace penmark::formats
