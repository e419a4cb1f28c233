#include "reading/word_detection.h"

#include <map>

#include <opencv2/imgproc.hpp>

namespace penmark::reading {
namespace {

/// Words taller than this, in the page's pixels, are looked for again on a much smaller copy.
constexpr float kTallWord = 90;
constexpr float kScaleForTallWords = 0.14F;
constexpr int kPaperLevel = 8;

/// For each pixel, 1 + the index of the word whose middle row is nearest, of those whose box
/// holds it; otherwise 0.
cv::Mat1i ownersOf(const std::vector<nets::Box>& words, cv::Size size) {
  cv::Mat1i owners = cv::Mat1i::zeros(size);
  const auto away = [&](int owner, int row) {
    const nets::Box& word = words[owner - 1];
    return std::abs(static_cast<float>(row) - word.y - word.height / 2) / word.height;
  };
  for (int owner = 1; owner <= std::ssize(words); ++owner) {
    const nets::Box& word = words[owner - 1];
    const cv::Rect box =
        cv::Rect(cv::Rect2f(word.x - 1, word.y - 2, word.width + 2, word.height + 4)) &
        cv::Rect({}, size);
    for (int row = box.y; row < box.br().y; ++row) {
      const float distance = away(owner, row);
      for (int& pixel : std::span(owners[row] + box.x, box.width)) {
        // Words come surest first, so a later one must be plainly nearer.
        if (pixel == 0 || distance < away(pixel, row) - 0.15F) pixel = owner;
      }
    }
  }
  return owners;
}

/// What becomes of a component: it goes to `owner`, or stays loose if that is 0. If it is `shared`,
/// each word first takes the part in its own box.
struct Fate {
  int owner = 0;
  bool shared = false;
};

std::vector<Fate> fatesOf(const imaging::Components& components, const std::vector<cv::Point>& ink,
                          const cv::Mat1i& owners, const std::vector<nets::Box>& words) {
  std::vector<std::map<int, int>> votes(components.pieces.size() + 1);
  for (const cv::Point& pixel : ink) ++votes[components.labels(pixel)][owners(pixel)];
  std::vector<Fate> fates;
  for (const auto& tally : votes) {
    int total = 0;
    int owned = 0;
    std::pair<int, int> best;
    for (const auto& [owner, count] : tally) {
      total += count;
      if (owner == 0) continue;
      owned += count;
      best = std::max(best, {count, owner});
    }
    if (2 * owned > total) {
      fates.push_back({best.second, best.first < 0.8 * owned});
    } else {
      // A word that touches a frame is cut free, if far more is in its box than a line through it.
      fates.push_back(
          {0, owned > 0 && static_cast<float>(best.first) > 6 * words[best.second - 1].height});
    }
  }
  return fates;
}

std::vector<nets::Box> detectAt(const nets::Detector& detector, const imaging::CleanPage& page,
                                float scale, std::vector<nets::Box>* proposals = nullptr) {
  // Large writing is seldom made with a larger pen, and shrinking alone would fade it.
  cv::Mat1b thickened;
  const int pen = cvRound(kDetectorScale / scale);
  cv::erode(page.grey, thickened, cv::Mat1b::ones(pen, pen));
  const cv::Mat1b whole = detectorInput(thickened, scale);
  // Blank margins cost as much time as writing.
  constexpr int kMargin = 12;
  cv::Rect2f inked;
  for (const imaging::Piece& piece : page.ink.pieces) inked |= piece.box;
  const cv::Rect area =
      imaging::padded(cv::Rect2f(inked.tl() * scale, inked.size() * scale), kMargin, whole.size());
  const cv::Mat1b input = whole(area).clone();
  std::vector<nets::Box> words = detector.find({input.data, input.total()}, input.rows, proposals);
  const auto toPage = [&](nets::Box& word) {
    word = {(word.x + static_cast<float>(area.x)) / scale,
            (word.y + static_cast<float>(area.y)) / scale,
            word.width / scale,
            word.height / scale,
            word.kind,
            word.score};
  };
  std::ranges::for_each(words, toPage);
  if (proposals != nullptr) std::ranges::for_each(*proposals, toPage);
  return words;
}

/// False for a paragraph, which looks like one word from far away.
bool isMadeOfTallInk(const nets::Box& word, const std::vector<imaging::Piece>& pieces) {
  const cv::Rect2f box(word.x, word.y, word.width, word.height);
  float tall = 0;
  float small = 0;
  for (const imaging::Piece& piece : pieces) {
    if ((piece.box & box).area() < 0.7F * piece.box.area()) continue;
    (piece.box.height > std::max(0.3F * word.height, 0.45F * kTallWord) ? tall : small) +=
        piece.box.width + piece.box.height;
  }
  return tall > 2 * small;
}

/// Print comes in runs or in numbers. A few lone words of it in a page of writing are neat writing,
/// which must not escape review.
void distrustStrayPrint(std::vector<nets::Box>& words) {
  std::vector<nets::Box*> printed;
  for (nets::Box& word : words) {
    if (word.kind == nets::BoxClass::kPrinted) printed.push_back(&word);
  }
  if (printed.size() > 4 || words.size() < 10 * printed.size()) return;
  for (nets::Box* word : printed) {
    const bool inRun = std::ranges::any_of(printed, [&](const nets::Box* other) {
      return other != word && std::abs(other->y - word->y) < word->height / 2;
    });
    if (!inRun && word->width < 2.5F * word->height) word->kind = nets::BoxClass::kHandwritten;
  }
}

}  // namespace

cv::Mat1b detectorInput(const cv::Mat1b& flattened, float scale) {
  const cv::Size size(cvCeil(static_cast<float>(flattened.cols) * scale),
                      cvCeil(static_cast<float>(flattened.rows) * scale));
  // Filled out with paper to whole pixels of the result, because exact halving is far faster.
  cv::Mat1b dark = cv::Mat1b::zeros(cv::Size(cv::Size2f(size) / scale));
  cv::bitwise_not(flattened, dark(cv::Rect({}, flattened.size())));
  cv::resize(dark, dark, size, 0, 0, cv::INTER_AREA);
  return dark.setTo(0, dark <= kPaperLevel);
}

std::vector<nets::Box> detectWords(const nets::Detector& detector, const imaging::CleanPage& page,
                                   std::vector<nets::Box>* proposals) {
  if (page.ink.pieces.empty()) return {};
  std::vector<nets::Box> words = detectAt(detector, page, kDetectorScale, proposals);
  if (std::ranges::any_of(page.ink.pieces, [](const imaging::Piece& piece) {
        return piece.box.height > 0.6F * kTallWord;
      })) {
    for (const nets::Box& tall : detectAt(detector, page, kScaleForTallWords)) {
      if (tall.height < kTallWord || !isMadeOfTallInk(tall, page.ink.pieces)) continue;
      std::erase_if(words, [&](const nets::Box& word) {
        return nets::clipped(word, tall).area() > 0.6F * word.area();
      });
      words.push_back(tall);
    }
  }
  distrustStrayPrint(words);
  return words;
}

SortedInk sortInk(const imaging::Components& components, const std::vector<nets::Box>& words) {
  const cv::Mat1i owners = ownersOf(words, components.labels.size());
  const std::vector<cv::Point> ink = imaging::pixelsIn(components.labels);
  const std::vector<Fate> fates = fatesOf(components, ink, owners, words);

  // The words come first, then the components.
  std::vector<imaging::PieceTally> found(1 + words.size() + components.pieces.size());
  std::vector<size_t> order;
  SortedInk sorted{{cv::Mat1i::zeros(owners.size()), {}}, {}};
  for (const cv::Point& pixel : ink) {
    const int label = components.labels(pixel);
    const Fate& fate = fates[label];
    const int owner = fate.shared && owners(pixel) != 0 ? owners(pixel) : fate.owner;
    const size_t index = owner != 0 ? owner : words.size() + label;
    imaging::PieceTally& piece = found[index];
    if (piece.area == 0) {
      order.push_back(index);
      piece.label = static_cast<int>(order.size());
    }
    piece.add(pixel);
    sorted.ink.labels(pixel) = piece.label;
  }
  for (const size_t index : order) {
    sorted.ink.pieces.push_back(found[index].piece());
    auto& kind = sorted.kinds.emplace_back();
    if (index > words.size()) continue;
    kind = words[index - 1].kind == nets::BoxClass::kPrinted ? Kind::kPrinted : Kind::kHandwritten;
  }
  return sorted;
}

}  // namespace penmark::reading
