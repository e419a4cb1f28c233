#include "reading/inspection.h"

#include <algorithm>

#include "imaging/levels.h"
#include "lexicon/beam_search.h"
#include "reading/word_reading.h"

namespace penmark::reading {

PageInspection inspectPage(const Engine& engine, const cv::Mat1b& upright) {
  const imaging::CleanPage clean = imaging::cleanPage(imaging::sheetIn(upright), 0);
  PageInspection page{{clean.grey, imaging::otsuLevel(clean.grey), clean.ink}};
  page.words = detectWords(engine.detector(), clean, &page.proposals);
  return page;
}

WordInspection inspectWord(const Engine& engine, const cv::Mat1b& grey, const ReadOptions& options,
                           const ink::Ink& strokes) {
  const cv::Mat1b dark = imaging::darkness(grey, std::max(15, grey.rows / 2));
  const cv::Mat1b even = 255 - dark;
  WordInspection word{
      {even, imaging::otsuLevel(even), imaging::findComponents(imaging::inkMask(dark), 4)}};
  const std::vector<Phrase> phrases = phrasesInCrop(grey, Extent::kWord);
  if (phrases.empty()) return word;
  WordFrames seen = divideIntoWords(phrases[0], engine.sweep(phrases)[0])[0];
  seen.strokes = strokes;
  word.frames = seen.frames;
  word.swept = writtenIn(seen.frames).text;
  word.written = writtenIn(engine, seen);
  word.evidence = lexicon::gatherEvidence(word.written, engine.vocabulary(options));
  word.cut = imaging::cutIntoPieces(seen.ink);
  lexicon::LetterTree tree = letterTreeOf(engine.letters(), word.cut);
  tree.steps = lexicon::fold(tree.steps, lexicon::kKeyAlphabet);
  const std::vector<std::string> readings = lexicon::searchFreely(tree, 8);
  if (readings.empty()) return word;
  word.speltOut = readings[0];
  word.path = lexicon::bestPath(tree, word.speltOut);
  return word;
}

}  // namespace penmark::reading
