#include "reading/phrase_finding.h"

#include <numeric>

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
/// In pixels at 150 dpi: a little under 1 mm.
constexpr float kLeastLetterHeight = 6;

/// `draw` gives the picture of a group of pieces.
std::vector<Phrase> phrasesOf(std::span<const Piece> pieces, const std::vector<Group>& lines,
                              Extent extent, const auto& draw) {
  std::vector<Phrase> phrases;
  std::vector<Group> groups;
  for (size_t line = 0; line < lines.size(); ++line) {
    const float widest = extent == Extent::kWord
                             ? std::numeric_limits<float>::max()
                             : kWidestGapInPhrase * imaging::typicalHeight(pieces, lines[line]);
    for (Group& group : imaging::splitAtGaps(pieces, lines[line], widest)) {
      Phrase& phrase = phrases.emplace_back(Phrase{{}, {}, line, extent == Extent::kWord});
      for (const int index : group) phrase.parts.push_back({pieces[index].box});
      groups.push_back(std::move(group));
    }
  }
  imaging::forEachInParallel(groups.size(), [&](size_t index) { phrases[index].image = draw(groups[index]); });
  std::erase_if(phrases, [](const Phrase& phrase) { return phrase.image.ink.empty(); });
  return phrases;
}

Group leftToRight(std::span<const Piece> pieces) {
  Group all(pieces.size());
  std::iota(all.begin(), all.end(), 0);
  std::ranges::stable_sort(all, {}, [&](int index) { return pieces[index].box.x; });
  return all;
}

imaging::LineImage normalised(const cv::Mat1b& grey, const cv::Rect& area) {
  imaging::LineImage image = imaging::normaliseLine(grey, nets::kLineRows);
  image.left += area.x;
  return image;
}

/// The page around the group, with all other writing rubbed out.
imaging::LineImage drawComponents(const imaging::CleanPage& page, const Group& group) {
  const cv::Rect box = imaging::boxAround(page.ink.pieces, group);
  const cv::Rect area = padded(box, 3 + box.height / 10, page.grey.size());
  std::vector<bool> own(page.ink.pieces.size() + 1);
  for (const int index : group) own[index + 1] = true;
  cv::Mat1b others(area.size());
  std::ranges::transform(page.ink.labels(area), others.begin(),
                         [&](int label) { return label != 0 && !own[label] ? 255 : 0; });
  cv::dilate(others, others, cv::Mat1b::ones(3, 3));
  cv::Mat1b crop = page.grey(area).clone();
  crop.setTo(imaging::Histogram(crop).quantile(0.6), others);
  return normalised(crop, area);
}

}  // namespace

std::vector<Phrase> phrasesFromComponents(const imaging::CleanPage& page) {
  const auto& pieces = page.ink.pieces;
  return phrasesOf(pieces, imaging::groupIntoLines(pieces, kLeastLetterHeight), Extent::kPage,
                   [&](const Group& group) { return drawComponents(page, group); });
}

std::vector<Phrase> phrasesInCrop(const cv::Mat1b& grey, Extent extent) {
  const cv::Mat1b mask = imaging::inkMask(imaging::darkness(grey, std::max(15, grey.rows / 2)));
  const std::vector<Piece> pieces = imaging::findComponents(mask, 4).pieces;
  if (pieces.empty()) return {};
  const Group all = leftToRight(pieces);
  const cv::Rect box = imaging::boxAround(pieces, all);
  const cv::Rect area = padded(box, 3 + box.height / 4, grey.size());
  Phrase phrase{normalised(grey(area), area), {}, 0, extent == Extent::kWord};
  if (phrase.image.ink.empty()) return {};
  for (const int index : all) phrase.parts.push_back({pieces[index].box});
  return {phrase};
}

std::vector<Phrase> phrasesInInk(const ink::Ink& strokes, Extent extent) {
  std::vector<Piece> pieces;
  for (const ink::Stroke& stroke : strokes) pieces.push_back({ink::bounds(stroke), ink::bandOf({stroke}).centre});
  if (pieces.empty()) return {};
  // A dot or a bar needs some size to have a box.
  const cv::Size2f whole = ink::bounds(strokes).size();
  const float longest = std::max(whole.width, whole.height);
  const float pen = longest > 0 ? std::max(imaging::typicalHeight(pieces) / 40, longest * 1e-5F) : 1;
  for (Piece& piece : pieces) piece.box = piece.box + cv::Size2f(pen, pen) - cv::Point2f(pen, pen) / 2;

  const std::vector<Group> lines =
      extent == Extent::kPage ? imaging::groupIntoLines(pieces, 0) : std::vector<Group>{leftToRight(pieces)};
  return phrasesOf(pieces, lines, extent, [&](const Group& group) {
    ink::Ink own;
    for (const int index : group) own.push_back(strokes[index]);
    const ink::Raster raster = ink::rasterise(own);
    imaging::LineImage image = imaging::normaliseLine(raster.grey, nets::kLineRows);
    image.left = raster.inkX(image.left);
    image.pixelsPerColumn /= raster.pixelsPerUnit;
    return image;
  });
}

}  // namespace penmark::reading
