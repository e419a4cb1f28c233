#include "training/data_sets.h"

#include <fstream>
#include <set>

#include <QRegularExpression>

#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>

#include "formats/text.h"
#include "nets/reader_shape.h"

namespace penmark::training {
namespace {

std::ifstream open(const Path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("Cannot open " + path.string() + ". Is the data unpacked?");
  return in;
}

}  // namespace

std::vector<Row> readTable(const Path& path) {
  std::ifstream in = open(path);
  QStringList names;
  std::vector<Row> rows;
  for (std::string line; std::getline(in, line);) {
    const QStringList cells = QString::fromStdString(line).split('\t');
    if (names.empty()) {
      names = cells;
      continue;
    }
    Row& row = rows.emplace_back();
    for (qsizetype i = 0; i < names.size(); ++i) {
      row[names[i].toStdString()] = cells.value(i).toStdString();
    }
  }
  return rows;
}

cv::Mat1b readGrey(const Path& path) {
  cv::Mat1b grey = cv::imread(path.string(), cv::IMREAD_GRAYSCALE);
  if (grey.empty()) throw std::runtime_error("Cannot read the image " + path.string());
  return grey;
}

std::vector<InkSample> readInkSamples(const Path& path) {
  std::ifstream in = open(path);
  std::vector<InkSample> samples;
  for (std::string line; std::getline(in, line);) {
    const auto entry = nlohmann::json::parse(line);
    InkSample sample{entry.at("text"), entry.at("writer"), {}};
    for (const auto& numbers : entry.at("strokes")) {
      ink::Stroke& stroke = sample.strokes.emplace_back();
      for (size_t i = 1; i < numbers.size(); i += 2) stroke.push_back({numbers[i - 1], numbers[i]});
    }
    samples.push_back(std::move(sample));
  }
  return samples;
}

std::vector<InkSample> wholeSets(std::vector<InkSample> samples, std::string_view characters) {
  std::erase_if(samples, [&](const InkSample& sample) {
    return characters.find(sample.text.at(0)) == characters.npos;
  });
  std::map<std::string, std::set<std::string>> written;
  for (const InkSample& sample : samples) written[sample.writer].insert(sample.text);
  std::erase_if(samples, [&](const InkSample& sample) {
    return written[sample.writer].size() < characters.size();
  });
  return samples;
}

CharacterPictures readCharacterPictures(const Path& folder) {
  constexpr int kSide = 28;
  CharacterPictures pictures;
  for (const auto& [name, firstCode] : {std::pair{"mnist", '0'}, {"letters", '\0'}}) {
    std::ifstream images = open(folder / (std::string(name) + "-images-idx3-ubyte"));
    std::ifstream labels = open(folder / (std::string(name) + "-labels-idx1-ubyte"));
    images.ignore(16);
    labels.ignore(8);
    for (char label = 0; labels.get(label);) {
      cv::Mat1b picture(kSide, kSide);
      images.read(picture.ptr<char>(), static_cast<std::streamsize>(picture.total()));
      pictures[static_cast<char>(firstCode + label)].push_back(picture);
    }
  }
  return pictures;
}

std::vector<LabelledPage> readLabelledPages(const Path& folder) {
  std::set<Path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".json") paths.insert(entry.path());
  }
  std::vector<LabelledPage> pages;
  for (Path path : paths) {
    const auto labels = nlohmann::json::parse(open(path));
    LabelledPage page{path.replace_extension(".webp"), {}, {}};
    for (const auto& line : labels.value("lines", nlohmann::json::array())) {
      auto& polygon = page.lines.emplace_back(LabelledPage::Line{line.at("text"), {}}).polygon;
      for (const auto& point : line.at("polygon")) polygon.emplace_back(point.at(0), point.at(1));
    }
    for (const auto& word : labels.value("words", nlohmann::json::array())) {
      const auto [x, y, width, height] = word.at("box").get<std::array<int, 4>>();
      page.words.push_back({word.at("text"), {x, y, width, height}});
    }
    pages.push_back(std::move(page));
  }
  return pages;
}

std::string toLabel(const std::string& transcription) {
  if (transcription.find_first_of({nets::kCrossedOut, nets::kMarred}) != std::string::npos)
    return {};
  static const QRegularExpression kCrossedOutWord(R"(>[^<]*<|\[\])");
  static const QRegularExpression kFrenchQuote(R"(« ?| ?»)");
  const std::string label =
      formats::plainLetters(QString::fromStdString(transcription)
                                .replace(kCrossedOutWord, QChar(nets::kCrossedOut))
                                .replace(kFrenchQuote, "\"")
                                .replace('_', '-')
                                .simplified());
  return label.find_first_not_of(nets::kAlphabet) == std::string::npos ? label : "";
}

}  // namespace penmark::training
