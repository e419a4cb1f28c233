#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <opencv2/core.hpp>

#include "ink/stroke.h"

/// Readers for the unpacked handwriting sets. Each throws std::runtime_error on a missing file.
namespace penmark::training {

using Path = std::filesystem::path;

/// A row of a tab-separated file, by column name.
using Row = std::map<std::string, std::string>;
std::vector<Row> readTable(const Path& path);

cv::Mat1b readGrey(const Path& path);

struct InkSample {
  std::string text;
  std::string writer;
  ink::Ink strokes;
};
std::vector<InkSample> readInkSamples(const Path& path);

/// The samples of these characters, by the writers who have them all.
std::vector<InkSample> wholeSets(std::vector<InkSample> samples, std::string_view characters);

/// Characters as 28×28 pictures, white on black.
using CharacterPictures = std::map<char, std::vector<cv::Mat1b>>;
CharacterPictures readCharacterPictures(const Path& folder);

/// A page whose handwriting is labelled by line or by word.
struct LabelledPage {
  struct Line {
    std::string text;
    std::vector<cv::Point> polygon;
  };
  struct Word {
    std::string text;
    cv::Rect box;
  };
  Path image;
  std::vector<Line> lines;
  std::vector<Word> words;
};
std::vector<LabelledPage> readLabelledPages(const Path& folder);

/// A transcription in the reader's alphabet, or empty if it has characters that the reader lacks.
std::string toLabel(const std::string& transcription);

}  // namespace penmark::training
