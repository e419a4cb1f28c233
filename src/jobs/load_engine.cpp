#include "jobs/load_engine.h"

#include <future>

#include <QCoreApplication>
#include <QFile>

#include "formats/dictionary_files.h"
#include "formats/model_files.h"

namespace penmark::jobs {

QString shippedModels() {
  return QCoreApplication::applicationDirPath() + "/models";
}

std::shared_ptr<const reading::Engine> loadEngine(const QString& models, reading::Method method) {
  auto dictionary = std::async(std::launch::async, formats::loadDictionary);
  nets::Reader reader((models + kReaderFile).toStdString());
  std::optional<nets::Detector> detector;
  if (QFile::exists(models + kDetectorFile))
    detector.emplace((models + kDetectorFile).toStdString());
  std::optional<nets::LetterClassifier> letters;
  if (method != reading::Method::kSweep) letters.emplace((models + kLettersFile).toStdString());
  lexicon::MisspellingModel misspellings(formats::readRules(models + kRulesFile));
  return std::make_shared<const reading::Engine>(
      reading::Models{std::move(reader), std::move(detector), std::move(letters), dictionary.get(),
                      std::move(misspellings), formats::readCalibration(models + kCalibrationFile)},
      method);
}

}  // namespace penmark::jobs
