#include "reading/phrase_finding.h"

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "imaging/parallel.h"
#include "ink/raster.h"
#include "nets/reader_shape.h"

namespace penmark::reading {
namespace {

using imaging::Group;
using imaging::padded;
using imaging::Piece;

/// In letter heights. Anything wider surely parts two words.
constexpr float kWidestGapInPhrase = 2.2F;
constexpr float kLeastSpaceInInk = 0.5F;
constexpr size_t kMostPieces = 30'000;

using Kinds = std::span<const std::optional<Kind>>;

/// Cuts a line at wide gaps, and where print gives way to handwriting: each has its own size.
std::vector<Group> splitIntoPhrases(std::span<const Piece> pieces, Kinds kinds, const Group& line) {
  std::vector<Group> phrases;
  for (const Group& run : imaging::splitAtGaps(
           pieces, line, kWidestGapInPhrase * imaging::typicalHeight(pieces, line))) {
    phrases.emplace_back();
    std::optional<Kind> latest;
    for (const int index : run) {
      const std::optional<Kind> kind = kinds.empty() ? std::nullopt : kinds[index];
      if (kind && latest && kind != latest) {
        // Marks just before the new word are its own.
        Group& before = phrases.back();
        const auto marks = std::find_if(before.rbegin(), before.rend(), [&](int other) {
                             return kinds[other] || pieces[index].box.x - pieces[other].box.br().x >
                                                        pieces[index].box.height / 2;
                           }).base();
        Group next(marks, before.end());
        before.erase(marks, before.end());
        phrases.push_back(std::move(next));
      }
      if (kind) latest = kind;
      phrases.back().push_back(index);
    }
  }
  return phrases;
}

std::vector<Part> partsOf(std::span<const Piece> pieces, Kinds kinds, const Group& group) {
  std::vector<Part> parts;
  for (const int index : group)
    parts.push_back({pieces[index].box, kinds.empty() ? std::nullopt : kinds[index]});
  return parts;
}

std::vector<Phrase> withoutBlanks(std::vector<Phrase> phrases) {
  std::erase_if(phrases, [](const Phrase& phrase) { return phrase.image.ink.empty(); });
  return phrases;
}

imaging::LineImage normalised(const cv::Mat1b& grey, const cv::Rect& area, bool handwrittenLine) {
  // It is sized as a whole, which leaves its more cramped words too narrow.
  constexpr float kRoomInALine = 1.2F;
  imaging::LineImage image =
      imaging::normaliseLine(grey, nets::kLineRows, handwrittenLine ? kRoomInALine : 1);
  image.left += area.x;
  return image;
}

/// The page around the group, with all other writing rubbed out.
imaging::LineImage drawGroup(const cv::Mat1b& grey, const imaging::Components& ink,
                             const Group& group, Kind kind) {
  const cv::Rect box = imaging::boxAround(ink.pieces, group);
  const cv::Rect area = padded(box, 3 + box.height / 10, grey.size());
  cv::Mat1b others = (ink.labels(area) > 0) & ~imaging::maskOf(ink, group, area);
  cv::dilate(others, others, cv::Mat1b::ones(3, 3));
  cv::Mat1b crop = grey(area).clone();
  crop.setTo(imaging::Histogram(crop).quantile(0.6), others);
  return normalised(crop, area, kind == Kind::kHandwritten);
}

/// True for what is drawn around writing, or down its side. It would draw many lines into one.
bool isFrame(const cv::Rect2f& box, std::span<const Piece> pieces) {
  if (box.height < 10 * kLeastLetterHeight) return false;
  return box.height > 60 * box.width || std::ranges::count_if(pieces, [&](const Piece& piece) {
                                          return piece.box.height > 2 * kLeastLetterHeight &&
                                                 piece.box.height < box.height / 3 &&
                                                 (piece.box & box) == piece.box;
                                        }) >= 4;
}

std::vector<Piece> piecesOf(const ink::Ink& strokes) {
  std::vector<Piece> pieces;
  for (const ink::Stroke& stroke : strokes)
    pieces.push_back({ink::bounds(stroke), ink::middleOf(stroke)});
  // A dot or a bar needs some size to have a box.
  const cv::Size2f whole = ink::bounds(strokes).size();
  const float longest = std::max(whole.width, whole.height);
  const float pen =
      longest > 0 ? std::max(imaging::typicalHeight(pieces) / 40, longest * 1e-5F) : 1;
  for (Piece& piece : pieces)
    piece.box = piece.box + cv::Size2f(pen, pen) - cv::Point2f(pen, pen) / 2;
  return pieces;
}

/// In the order in which they were made.
ink::Ink strokesOf(const ink::Ink& strokes, Group group) {
  std::ranges::sort(group);
  ink::Ink own;
  for (const int index : group) own.push_back(strokes[index]);
  return own;
}

}  // namespace

std::vector<Group> linesOfComponents(const imaging::Components& ink, Group members) {
  if (members.size() > kMostPieces) {
    throw std::runtime_error(
        "The page is covered in specks or texture. Scan it again in grey or colour.");
  }
  std::erase_if(members, [&](int index) { return isFrame(ink.pieces[index].box, ink.pieces); });
  return imaging::groupIntoLines(ink.pieces, std::move(members), kLeastLetterHeight);
}

std::vector<Phrase> phrasesOnPage(const cv::Mat1b& grey, const SortedInk& ink,
                                  const std::vector<Group>& lines, size_t most) {
  const std::vector<Piece>& pieces = ink.ink.pieces;
  std::vector<std::pair<size_t, Group>> groups;
  for (size_t line = 0; line < lines.size(); ++line) {
    for (Group& group : splitIntoPhrases(pieces, ink.kinds, lines[line]))
      groups.emplace_back(line, std::move(group));
  }
  if (groups.size() > most) {
    std::ranges::stable_sort(groups, std::greater(), [&](const auto& item) {
      return imaging::boxAround(pieces, item.second).width;
    });
    groups.resize(most);
    std::ranges::sort(groups);
  }
  return withoutBlanks(imaging::mapInParallel(groups, [&](const auto& item) {
    Phrase phrase{{}, partsOf(pieces, ink.kinds, item.second), item.first};
    phrase.image = drawGroup(grey, ink.ink, item.second, phrase.kind());
    return phrase;
  }));
}

std::vector<Phrase> phrasesInCrop(const cv::Mat1b& grey, Extent extent) {
  const cv::Mat1b mask = imaging::inkMask(imaging::darkness(grey, std::max(15, grey.rows / 2)));
  const std::vector<Piece> pieces = imaging::findComponents(mask, 4).pieces;
  if (pieces.empty()) return {};
  const Group all = imaging::leftToRight(pieces);
  const cv::Rect box = imaging::boxAround(pieces, all);
  const cv::Rect area = padded(box, 3 + box.height / 4, grey.size());
  return withoutBlanks({{normalised(grey(area), area, extent != Extent::kWord),
                         partsOf(pieces, {}, all), 0, extent == Extent::kWord}});
}

std::vector<ink::Ink> linesOfInk(const ink::Ink& strokes) {
  const std::vector<Piece> pieces = piecesOf(strokes);
  std::vector<ink::Ink> lines;
  for (const Group& line : imaging::groupIntoLines(pieces, imaging::leftToRight(pieces), 0))
    lines.push_back(strokesOf(strokes, line));
  return lines;
}

std::vector<Phrase> phrasesInInk(const ink::Ink& strokes, Extent extent) {
  if (strokes.empty()) return {};
  const std::vector<Piece> pieces = piecesOf(strokes);
  const Group all = imaging::leftToRight(pieces);
  const bool oneWord = extent == Extent::kWord;
  const auto groups = oneWord ? std::vector<Group>{all} : splitIntoPhrases(pieces, {}, all);
  return withoutBlanks(imaging::mapInParallel(groups, [&](const Group& group) {
    ink::Ink own = strokesOf(strokes, group);
    const ink::Raster raster = ink::rasterise(own);
    imaging::LineImage image = imaging::normaliseLine(raster.grey, nets::kLineRows);
    image.left = raster.inkX(image.left);
    image.pixelsPerColumn /= raster.pixelsPerUnit;
    return Phrase{image, partsOf(pieces, {}, group), 0, oneWord, kLeastSpaceInInk, std::move(own)};
  }));
}

}  // namespace penmark::reading
