#include "training/real_lines.h"

#include <QStringList>

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "imaging/rules.h"

namespace penmark::training {

std::vector<RealLine> linesInFolder(const Path& folder) {
  std::vector<RealLine> lines;
  for (const Row& row : readTable(folder / "index.tsv")) {
    lines.push_back({toLabel(row.at("text")), row.at("writer"), readGrey(folder / row.at("path"))});
  }
  return lines;
}

std::vector<RealLine> linesOnPage(const LabelledPage& page, const cv::Mat1b& grey) {
  std::vector<RealLine> lines;
  for (const auto& [text, polygon] : page.lines) {
    const cv::Rect box = cv::boundingRect(polygon) & cv::Rect({}, grey.size());
    if (box.empty()) continue;
    cv::Mat1b inside = cv::Mat1b::zeros(box.size());
    cv::fillPoly(inside, std::vector<std::vector<cv::Point>>{polygon}, 255, cv::LINE_8, 0,
                 -box.tl());
    cv::dilate(inside, inside, cv::Mat1b::ones(5, 5));
    cv::Mat1b line(box.size(), static_cast<uchar>(imaging::Histogram(grey(box)).quantile(0.6)));
    grey(box).copyTo(line, inside);
    lines.push_back({toLabel(text), page.image.stem().string(), line, box.tl()});
  }
  return lines;
}

AlignedLine alignWords(const reading::Engine& engine, const RealLine& line) {
  constexpr double kWorstLineFit = -2.5;
  reading::Phrase phrase{imaging::normaliseLine(line.grey, nets::kLineRows), {}};
  if (phrase.image.ink.empty() || line.label.empty()) return {};
  const cv::Mat1b dark = imaging::darkness(line.grey, std::max(15, line.grey.rows / 2));
  const cv::Mat1b mask = imaging::RuleFinder(dark).withoutRules(
      imaging::inkMask(dark), {std::max(60, dark.rows * 3 / 2), dark.rows});
  for (const imaging::Piece& piece : imaging::findComponents(mask, 5).pieces) {
    // What is left of a ruled line is flat.
    if (piece.box.height > 3 || piece.box.width < 6) phrase.parts.push_back({piece.box});
  }
  std::ranges::sort(phrase.parts, {}, [](const reading::Part& part) { return part.box.x; });

  const lexicon::Frames frames = engine.sweep({&phrase, 1})[0];
  const auto fitOf = [](const lexicon::Frames& seen, const std::string& label) {
    return lexicon::logLikelihood(seen, label) / static_cast<double>(label.size());
  };
  if (fitOf(frames, line.label) < kWorstLineFit) return {};
  const auto words = reading::divideAtSpaces(phrase, frames, lexicon::align(frames, line.label));
  const QStringList labels = QString::fromStdString(line.label).split(' ');

  AlignedLine aligned;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string label = labels[static_cast<qsizetype>(i)].toStdString();
    const lexicon::Frames letters = lexicon::fold(words[i].frames, lexicon::kKeyAlphabet);
    const std::string key = lexicon::keyOf(label);
    const cv::Rect box = cv::Rect(words[i].box) & cv::Rect({}, dark.size());
    if (!box.empty()) aligned.words.push_back({label, box, key.empty() ? 0 : fitOf(letters, key)});
  }
  cv::Mat1b nearInk;
  cv::dilate(mask, nearInk, cv::Mat1b::ones(3, 3));
  aligned.writing = dark & nearInk;
  return aligned;
}

}  // namespace penmark::training
