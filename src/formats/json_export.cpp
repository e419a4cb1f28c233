#include <cmath>

#include <nlohmann/json.hpp>

#include "formats/export.h"

namespace penmark::formats {
namespace {

using Json = nlohmann::ordered_json;

Json length(float value) {
  const double tidy = tidyLength(value);
  return tidy == std::trunc(tidy) ? Json(static_cast<int64_t>(tidy)) : Json(tidy);
}

/// Rounded down, so that scores still add up to at most 1.
double share(float value) {
  return std::floor(value * 1e4) / 1e4;
}

Json toJson(const reading::Word& word) {
  Json json{
      {"box",
       {length(word.box.x), length(word.box.y), length(word.box.width), length(word.box.height)}},
      {"kind", nameOf(word.kind)},
      {"written", word.written},
      {"confidence", share(word.confidence)},
      {"in_dictionary", word.inDictionary},
      {"crossed_out", word.crossedOut()},
      {"candidates", Json::array()}};
  for (const auto& [text, score] : word.candidates)
    json["candidates"].push_back({{"word", text}, {"score", share(score)}});
  if (word.corrected) json["corrected"] = *word.corrected;
  return json;
}

class JsonExporter : public Exporter {
 public:
  explicit JsonExporter(QIODevice& out) : out_(out) {}

  void add(const PageResult& result) override {
    Json json{{"file", result.file.toStdString()}, {"page", result.number}};
    if (result.error.isEmpty()) {
      json["width"] = length(result.page.size.width);
      json["height"] = length(result.page.size.height);
      json["rotation"] = 90 * result.page.quarterTurns;
      json["lines"] = Json::array();
    } else {
      json["error"] = result.error.toStdString();
    }
    for (const reading::Line& line : result.page.lines) {
      Json words = Json::array();
      for (const reading::Word& word : line.words) words.push_back(toJson(word));
      json["lines"].push_back({{"text", line.text()}, {"words", std::move(words)}});
    }
    out_.write(QByteArray::fromStdString(json.dump() + '\n'));
  }

 private:
  QIODevice& out_;
};

}  // namespace

std::unique_ptr<Exporter> jsonExporter(QIODevice& out) {
  return std::make_unique<JsonExporter>(out);
}

}  // namespace penmark::formats
