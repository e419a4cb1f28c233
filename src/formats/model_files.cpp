#include "formats/model_files.h"

#include <nlohmann/json.hpp>

#include "formats/files.h"

namespace penmark::lexicon {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Thresholds, right, wrong)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, sharpness, commonness, logMisspelt, logUnlisted,
                                   logMisspeltAsAWord, logUnlistedLetter, slipSharpness,
                                   logEachLetter, confidenceSlope, confidenceBias, paper, ink)

}  // namespace penmark::lexicon

namespace penmark::formats {
namespace {

template <typename Value>
Value readJson(const QString& path) {
  try {
    return nlohmann::json::parse(readFile(path, 16).toStdString()).get<Value>();
  } catch (const std::exception&) {
    throw FileError(path + " is missing or damaged. Install Penmark again.");
  }
}

}  // namespace

std::vector<lexicon::Rule> readRules(const QString& path) {
  std::vector<lexicon::Rule> rules;
  for (const auto& [meant, changes] :
       readJson<std::map<std::string, std::map<std::string, float>>>(path)) {
    for (const auto& [written, logProbability] : changes)
      rules.push_back({meant, written, logProbability});
  }
  return rules;
}

void writeRules(const QString& path, const std::vector<lexicon::Rule>& rules) {
  nlohmann::json table;
  for (const lexicon::Rule& rule : rules) {
    table[rule.meant][rule.written] = std::round(rule.logProbability * 10.0) / 10;
  }
  writeFile(path, QByteArray::fromStdString(table.dump() + '\n'));
}

lexicon::Calibration readCalibration(const QString& path) {
  return readJson<lexicon::Calibration>(path);
}

void writeCalibration(const QString& path, const lexicon::Calibration& calibration) {
  writeFile(path, QByteArray::fromStdString(nlohmann::json(calibration).dump(2) + '\n'));
}

}  // namespace penmark::formats
