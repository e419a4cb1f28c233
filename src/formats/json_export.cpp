#include <cmath>

#include "formats/json_values.h"

namespace penmark::formats {
namespace {

Json toJson(const reading::Word& word) {
  Json json{{"box", jsonBox(word.box)},
            {"kind", nameOf(word.kind)},
            {"written", word.written},
            {"confidence", jsonShare(word.confidence)},
            {"in_dictionary", word.inDictionary},
            {"crossed_out", word.crossedOut()},
            {"candidates", Json::array()}};
  for (const auto& [text, score] : word.candidates)
    json["candidates"].push_back({{"word", text}, {"score", jsonShare(score)}});
  if (word.corrected) json["corrected"] = *word.corrected;
  return json;
}

class JsonExporter : public Exporter {
 public:
  explicit JsonExporter(QIODevice& out) : out_(out) {}

  void add(const PageResult& result) override {
    Json json{{"file", result.file.toStdString()}, {"page", result.number}};
    if (result.error.isEmpty()) {
      json["width"] = jsonLength(result.page.size.width);
      json["height"] = jsonLength(result.page.size.height);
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
    out_.write(jsonLine(json));
  }

 private:
  QIODevice& out_;
};

}  // namespace

std::unique_ptr<Exporter> jsonExporter(QIODevice& out) {
  return std::make_unique<JsonExporter>(out);
}

}  // namespace penmark::formats
