#include "formats/dictionary_files.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <QHash>
#include <QString>
#include <QStringList>

#include "formats/files.h"
#include "formats/scowl.h"
#include "formats/word_list.h"
#include "lexicon/ascii.h"

// Qt's macro has to be outside any namespace.
static void linkWordFiles() {
  Q_INIT_RESOURCE(words);
}

namespace penmark::formats {
namespace {

std::vector<std::string> wordsIn(const QString& name) {
  linkWordFiles();
  std::vector<std::string> words;
  for (const QByteArray& line : readFile(":/words/" + name, 1).split('\n')) {
    if (line.isEmpty() || line.startsWith('#')) continue;
    for (const QByteArray& word : line.split(' ')) words.push_back(word.toStdString());
  }
  return words;
}

class NeverOffered {
 public:
  NeverOffered() {
    for (std::string word : wordsIn("never-offered.txt")) {
      if (word.starts_with('*')) {
        parts_.push_back(word.substr(1, word.size() - 2));
      } else if (word.ends_with('*')) {
        word.pop_back();
        starts_.push_back(word);
      } else {
        // After other letters, -es makes another word: spices, japes, titles.
        const bool takesEs = std::string_view("sxho").find(word.back()) != std::string_view::npos;
        whole_.insert({word, word + (word.back() == 's' ? "es" : "s"), word + "'s",
                       word + (takesEs ? "es" : "")});
      }
    }
  }

  bool covers(const std::string& key) const {
    return whole_.contains(key) ||
           std::ranges::any_of(
               starts_,
               [&](const auto& start) { return key[0] == start[0] && key.starts_with(start); }) ||
           std::ranges::any_of(parts_,
                               [&](const auto& part) { return key.find(part) != key.npos; });
  }

 private:
  std::unordered_set<std::string> whole_;
  std::vector<std::string> starts_, parts_;
};

/// Zipf's law at about the middle rank of each level. Within a level, short words are commoner.
float logWeightOf(const ScowlWord& word) {
  // SCOWL thinks little of single letters, but pupils write them.
  if (word.text.size() == 1 && lexicon::isSmall(word.text[0])) return -8;
  const float byLevel = word.level <= 10   ? -9.2F
                        : word.level <= 20 ? -11.2F
                        : word.level <= 35 ? -13.4F
                        : word.level <= 40 ? -14.3F
                        : word.level <= 50 ? -15.2F
                                           : -16.5F;
  const auto length = static_cast<float>(word.text.size());
  const bool possessive = word.text.ends_with("'s");
  const bool name = lexicon::isCapital(word.text[0]);
  return byLevel + 0.15F * (7 - std::max(length, 4.F)) - (possessive ? 2.5F : 0) -
         (name ? 0.1F : 0);
}

}  // namespace

lexicon::Dictionary loadDictionary() {
  std::vector<lexicon::Dictionary::Entry> entries;
  for (std::string& word : wordsIn("commonest.txt")) {
    entries.push_back({std::move(word), std::log(0.1F / static_cast<float>(entries.size() + 2))});
  }
  const NeverOffered neverOffered;
  for (ScowlWord& word : readScowl()) {
    std::string key = lexicon::keyOf(word.text);
    if (key.empty() || neverOffered.covers(key)) continue;
    const float logWeight = logWeightOf(word);
    entries.push_back({std::move(word.text), logWeight, std::move(key)});
  }
  return lexicon::Dictionary(std::move(entries));
}

std::vector<std::string> warningsAboutHomophones(const classroom::Key& key) {
  QHash<QString, QStringList> sounds;
  for (const std::string& set : wordsIn("homophones.txt")) {
    const QStringList words = QString::fromStdString(set).split('/');
    for (const QString& word : words) sounds[word] = words;
  }
  std::vector<std::string> warnings;
  for (const classroom::WordList& list : key) {
    for (const classroom::Question& question : list.questions) {
      QStringList others =
          sounds.value(QString::fromStdString(lexicon::keyOf(question.spellings[0])));
      for (const std::string& spelling : question.spellings)
        others.removeAll(QString::fromStdString(lexicon::keyOf(spelling)));
      if (others.empty() || !question.clue.empty() || !question.sentence.empty()) continue;
      warnings.push_back("“" + question.answer + "” sounds like “" +
                         others.join("” and “").toStdString() + "”. Give it a sentence or a clue.");
    }
  }
  return warnings;
}

classroom::Key starterLists() {
  linkWordFiles();
  return readKey(":/words/starter-lists.tsv");
}

}  // namespace penmark::formats
