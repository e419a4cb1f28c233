#include "reading/ink_reading.h"

#include <mutex>

#include "imaging/parallel.h"
#include "reading/word_reading.h"

namespace penmark::reading {
namespace {

size_t hashOf(const ink::Ink& strokes) {
  size_t hash = 0;
  for (const ink::Stroke& stroke : strokes) {
    const std::string_view bytes(reinterpret_cast<const char*>(stroke.data()),
                                 std::span(stroke).size_bytes());
    hash = hash * 31 + std::hash<std::string_view>()(bytes);
  }
  return hash;
}

/// New neighbours can change how the same strokes are swept. A doubtful sweep changes at every
/// stroke, and the closer look already taken is worth more, except for a letter or two, which are
/// told apart by the size of those around them.
bool stillStands(const InkMemory::KnownWord& known, const lexicon::Written& swept) {
  return known.swept == swept.text || (swept.logOdds < kDoubtfulLogOdds && swept.text.size() > 2);
}

/// The words at the start of a line that are out of the reader's sight from any new stroke.
InkMemory::KnownLine settledStart(const ink::Ink& strokes, const InkMemory::Words& earlier) {
  constexpr size_t kLettersInSight = 4;
  const cv::Rect2f line = ink::bounds(strokes);
  std::vector<const InkMemory::Words::value_type*> unchanged;
  for (const auto& known : earlier) {
    const cv::Rect2f& box = known.second.word.box;
    if (!(box & line).empty() && hashOf(ink::strokesIn(strokes, box)) == known.first)
      unchanged.push_back(&known);
  }
  const auto boxOf = [](const auto* known) { return known->second.word.box; };
  std::ranges::sort(unchanged, {}, [&](const auto* known) { return boxOf(known).x; });
  ink::Ink added = strokes;
  for (const auto* known : unchanged) ink::eraseIn(added, boxOf(known));
  if (added.empty()) return {};
  const float firstAdded = ink::bounds(added).x;
  for (size_t letters = 0; !unchanged.empty() && letters < kLettersInSight; unchanged.pop_back()) {
    if (boxOf(unchanged.back()).br().x < firstAdded)
      letters += unchanged.back()->second.word.written.size();
  }
  InkMemory::KnownLine settled;
  for (const auto* known : unchanged) {
    settled.words.insert(*known);
    if (!known->second.word.written.empty()) settled.line.words.push_back(known->second.word);
  }
  return settled;
}

InkMemory::KnownLine readLine(const Engine& engine, const ink::Ink& strokes,
                              const ReadOptions& options, const InkMemory::Words& earlier) {
  InkMemory::KnownLine known = settledStart(strokes, earlier);
  ink::Ink rest = strokes;
  for (const auto& [hash, settled] : known.words) ink::eraseIn(rest, settled.word.box);
  std::mutex mutex;
  const auto wordOf = [&](const WordFrames& seen) {
    if (seen.strokes.empty()) return readWord(engine, seen, options);
    const lexicon::Written swept = writtenIn(seen.frames);
    const size_t hash = hashOf(seen.strokes);
    const auto found = earlier.find(hash);
    InkMemory::KnownWord now =
        found != earlier.end() && stillStands(found->second, swept)
            ? found->second
            : InkMemory::KnownWord{swept.text, readWord(engine, seen, options)};
    now.word.box = seen.box;
    const std::scoped_lock lock(mutex);
    return (known.words[hash] = std::move(now)).word;
  };
  const std::vector<Line> lines =
      engine.readPhrases(phrasesInInk(rest, options.extent), options.extent, wordOf);
  if (!lines.empty()) std::ranges::copy(lines[0].words, std::back_inserter(known.line.words));
  if (options.library == nullptr) return known;
  for (Word& word : known.line.words)
    options.library->rerank(word.candidates, ink::strokesIn(strokes, word.box));
  return known;
}

}  // namespace

Page readRemembering(const Engine& engine, const ink::Ink& strokes, const ReadOptions& options,
                     InkMemory& memory) {
  const std::vector<ink::Ink> lines =
      options.extent == Extent::kPage ? linesOfInk(strokes) : std::vector<ink::Ink>{strokes};
  InkMemory known;
  std::vector<size_t> hashes;
  std::vector<size_t> changed;
  for (const ink::Ink& line : lines) {
    hashes.push_back(hashOf(line));
    known.lines.insert(memory.lines.extract(hashes.back()));
    if (!known.lines.contains(hashes.back())) changed.push_back(hashes.size() - 1);
  }
  InkMemory::Words earlier;
  for (auto& [hash, stale] : memory.lines) earlier.merge(stale.words);
  auto read = imaging::mapInParallel(
      changed, [&](size_t index) { return readLine(engine, lines[index], options, earlier); });
  for (size_t i = 0; i < changed.size(); ++i) known.lines[hashes[changed[i]]] = std::move(read[i]);

  const cv::Point2f corner = ink::bounds(strokes).br();
  Page page{{std::max(corner.x, 0.F), std::max(corner.y, 0.F)}};
  for (const size_t hash : hashes) {
    if (const Line& line = known.lines[hash].line; !line.words.empty()) page.lines.push_back(line);
  }
  memory = std::move(known);
  return page;
}

}  // namespace penmark::reading
