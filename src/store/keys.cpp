#include "store/keys.h"

#include <QStringList>

#include "store/values.h"

namespace penmark::store {

classroom::Key loadKey(const Database& database, const QString& table, classroom::Id owner) {
  classroom::Key key;
  for (Rows row(
           database.run("SELECT position, group_name, answer, spellings, clue, sentence FROM " +
                            table + " WHERE owner = ? ORDER BY list, position",
                        {sql(owner)}));
       row.next();) {
    if (row.number() == 0 || key.empty()) key.emplace_back();
    key.back().group = row.text();
    key.back().questions.push_back(row.question());
  }
  return key;
}

void saveKey(const Database& database, const QString& table, classroom::Id owner,
             const classroom::Key& key) {
  database.run("DELETE FROM " + table + " WHERE owner = ?", {sql(owner)});
  for (int list = 0; list < std::ssize(key); ++list) {
    for (int position = 0; const classroom::Question& question : key[list].questions) {
      QStringList spellings;
      for (const std::string& spelling : question.spellings)
        spellings += QString::fromStdString(spelling);
      database.insertRow(table,
                         {sql(owner), list, position++, sql(key[list].group), sql(question.answer),
                          spellings.join('|'), sql(question.clue), sql(question.sentence)});
    }
  }
}

}  // namespace penmark::store
