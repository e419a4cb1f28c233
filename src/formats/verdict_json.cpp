#include "formats/verdict_json.h"

#include "formats/json_values.h"

namespace penmark::formats {
namespace {

using BoxToJson = std::function<Json(const cv::Rect2f&)>;

void addJudgement(Json& json, const classroom::Judgement& judged, classroom::Verdict verdict,
                  const BoxToJson& boxOf) {
  json["written"] = judged.written;
  json["verdict"] = nameOf(verdict);
  json["confidence"] = jsonShare(judged.confidence);
  if (verdict == classroom::Verdict::kReview)
    json["reason"] = judged.doubt != classroom::Doubt::kNone ? reasonFor(judged.doubt)
                                                             : "the page needs attention";
  json["letters"] = json["extra_letters"] = Json::array();
  for (const classroom::Letter& letter : judged.letters) {
    if (letter.fate == classroom::Fate::kExtra) {
      json["extra_letters"].push_back({{"written", std::string{letter.written}},
                                       {"before", json["letters"].size()},
                                       {"box", boxOf(letter.box)}});
      continue;
    }
    json["letters"].push_back(
        {{"letter", std::string{letter.expected}},
         {"box", boxOf(letter.box)},
         {"score", letter.score},
         {"state", nameOf(letter.fate)},
         {"written", std::string(letter.written != 0 ? 1 : 0, letter.written)}});
  }
}

}  // namespace

QByteArray checkJson(const QString& file, const QString& expected,
                     const classroom::Judgement& judged) {
  Json json{{"file", file.toStdString()}, {"expected", expected.toStdString()}};
  addJudgement(json, judged, judged.verdict,
               [](const cv::Rect2f& box) { return box.empty() ? Json() : jsonBox(box); });
  return jsonLine(json);
}

QByteArray sheetJson(const classroom::Test& test, const classroom::Roster& roster,
                     const classroom::Sheet& sheet, cv::Size size,
                     const std::vector<classroom::Attention>& attention) {
  const auto boxOf = [&](const cv::Rect2f& box) {
    return box.empty() ? Json() : jsonBox(imaging::originalBox(box, sheet.toOriginal, size));
  };
  const classroom::Pupil* pupil = classroom::findPupil(roster, sheet.pupil);
  Json json{{"file", sheet.file},
            {"page", sheet.number},
            {"pupil", pupil != nullptr ? Json(pupil->name) : Json()},
            {"name", {{"written", sheet.name.written}, {"box", boxOf(sheet.name.box)}}},
            {"group", test.scheme.key[sheet.list].group},
            {"attention", Json::array()},
            {"answers", Json::array()}};
  for (const classroom::Attention& item : attention) {
    if (item.sheet == &sheet)
      json["attention"].push_back({{"kind", item.kind}, {"message", item.message}});
  }
  for (const auto& [index, answer] : sheet.answers) {
    const classroom::Question* question = test.scheme.question(sheet.list, index);
    if (question == nullptr) continue;
    const classroom::Verdict verdict = test.verdictOf(sheet, index);
    Json item{{"number", index + 1},
              {"expected", question->answer},
              {"box", boxOf(answer.writing.box.empty() && verdict == classroom::Verdict::kReview
                                ? answer.area
                                : answer.writing.box)}};
    addJudgement(item, answer.judged, verdict, boxOf);
    json["answers"].push_back(std::move(item));
  }
  return jsonLine(json);
}

QByteArray errorJson(const QString& file, int page, const QString& error) {
  return jsonLine({{"file", file.toStdString()}, {"page", page}, {"error", error.toStdString()}});
}

}  // namespace penmark::formats
