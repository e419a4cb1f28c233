#include "classroom/answer_page.h"

#include <opencv2/imgproc.hpp>

#include "imaging/rules.h"

namespace penmark::classroom {
namespace {

/// Each pixel's zone, counted from 1. Where zones overlap, the one whose middle row is nearer wins.
cv::Mat1w zoneMap(const std::vector<cv::Rect2f>& zones, cv::Size size) {
  cv::Mat1w map = cv::Mat1w::zeros(size);
  const auto away = [&](int zone, int row) {
    return std::abs(static_cast<float>(row) - zones[zone - 1].y - zones[zone - 1].height / 2);
  };
  for (int zone = 1; zone <= std::ssize(zones); ++zone) {
    const cv::Rect box = cv::Rect(zones[zone - 1]) & cv::Rect({}, size);
    for (int row = box.y; row < box.br().y; ++row) {
      for (ushort& pixel : std::span(map[row] + box.x, box.width)) {
        if (pixel == 0 || away(zone, row) < away(pixel, row)) pixel = zone;
      }
    }
  }
  return map;
}

/// The zone that takes all of a blob of writing, 0 for none, or nothing if zones share it.
std::optional<int> soleOwner(const std::map<int, int>& votes, const cv::Rect2f& blob,
                             const std::vector<cv::Rect2f>& zones) {
  std::pair<int, int> best;
  int total = 0;
  for (const auto& [zone, count] : votes) {
    total += count;
    if (zone != 0) best = std::max(best, {count, zone});
  }
  if (best.first < total / 4) return best.first == 0 ? std::optional(0) : std::nullopt;
  const cv::Rect2f& own = zones[best.second - 1];
  for (const auto& [zone, count] : votes) {
    if (zone == 0 || zone == best.second || count < total / 25) continue;
    const cv::Rect2f& other = zones[zone - 1];
    const float shared = std::min(own.br().x, other.br().x) - std::max(own.x, other.x);
    if (shared < std::min(own.width, other.width) / 2 ||
        (blob.height > 1.2F * own.height && count > total / 6))
      return {};
  }
  return best.second;
}

}  // namespace

AnswerPage pageWithFields(const cv::Mat1b& grey, const cv::Matx33d& toOriginal,
                          const cv::Mat1b& print, const Fields& fields, int firstQuestion) {
  // Where writing crosses print, it is drawn through from both sides.
  cv::Mat1b dark = (255 - grey) & ~print;
  cv::Mat1b bridged;
  cv::morphologyEx(dark, bridged, cv::MORPH_CLOSE, cv::Mat1b::ones(13, 1));
  cv::Mat across;
  cv::morphologyEx(dark, across, cv::MORPH_CLOSE, cv::Mat1b::ones(1, 9));
  cv::max(across, cv::Mat(bridged), across);
  cv::Mat1b(cv::min(across, 255 - grey)).copyTo(dark, print);
  AnswerPage page{
      255 - dark,
      imaging::findComponents(
          imaging::RuleFinder(dark).withoutRules(imaging::inkMask(dark), {150, 150}), 4),
      toOriginal};
  for (const cv::Rect2f& box : fields.answers) page.answers[firstQuestion++] = {box};
  if (!fields.name.empty()) page.names = {fields.name};
  return page;
}

ZoneCutter::ZoneCutter(const AnswerPage& page) : page_(page), zones_(page.others) {
  for (const auto& [question, zone] : page.answers) zones_.push_back(zone.box);
  for (const cv::Rect2f& name : page.names) {
    if (std::ranges::find(zones_, name) == zones_.end()) zones_.push_back(name);
  }
  const cv::Mat1b ink = page.ink.labels > 0;
  const std::vector<cv::Point> pixels = imaging::pixelsIn(ink);
  // The letters of a word go to one zone together, though some stray over its edge.
  cv::Mat1b smeared;
  cv::dilate(ink, smeared, cv::Mat1b::ones(1, 13));
  const imaging::Components blobs = imaging::findComponents(smeared, 1);
  const cv::Mat1w map = zoneMap(zones_, ink.size());
  std::vector<std::map<int, int>> votes(blobs.pieces.size());
  for (const cv::Point& pixel : pixels) ++votes[blobs.labels(pixel) - 1][map(pixel)];
  std::vector<std::optional<int>> sole;
  sole.reserve(votes.size());
  for (size_t blob = 0; blob < votes.size(); ++blob)
    sole.push_back(soleOwner(votes[blob], blobs.pieces[blob].box, zones_));

  owners_ = cv::Mat1w::zeros(ink.size());
  inked_.resize(zones_.size() + 1);
  for (const cv::Point& pixel : pixels) {
    owners_(pixel) = sole[blobs.labels(pixel) - 1].value_or(map(pixel));
    inked_[owners_(pixel)] |= cv::Rect(pixel, cv::Size(1, 1));
  }
}

ZoneCutter::Cutout ZoneCutter::cut(const cv::Rect2f& zone) const {
  const auto owner = static_cast<int>(std::ranges::find(zones_, zone) - zones_.begin()) + 1;
  Cutout cutout;
  cutout.area = imaging::padded(cv::Rect(zone) | inked_.at(owner), 6, owners_.size());
  if (cutout.area.empty()) return cutout;
  const cv::Mat1w owners = owners_(cutout.area);
  cutout.mask = owners == owner;
  cv::Mat1b others;
  cv::dilate((owners != 0) & ~cutout.mask, others, cv::Mat1b::ones(5, 5));
  cutout.grey = page_.grey(cutout.area).clone();
  cutout.grey.setTo(255, others & ~cutout.mask);
  return cutout;
}

}  // namespace penmark::classroom
