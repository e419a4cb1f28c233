#include "jobs/load_engine.h"

#include <future>

#include <QCoreApplication>
#include <QFile>

#include "formats/dictionary_files.h"
#include "formats/model_files.h"

namespace penmark::jobs {

namespace {

template <typename Model>
std::optional<Model> loadIfThere(const QString& path) {
  return QFile::exists(path) ? std::optional(Model(path.toStdString())) : std::nullopt;
}

}  // namespace

QString shippedModels() {
  return QCoreApplication::applicationDirPath() + "/models";
}

std::shared_ptr<const reading::Engine> loadEngine(const QString& models, reading::Method method) {
  auto dictionary = std::async(std::launch::async, formats::loadDictionary);
  auto secondReader =
      std::async(std::launch::async, loadIfThere<nets::Reader>, models + kSecondReaderFile);
  nets::Reader reader((models + kReaderFile).toStdString());

  auto detector = loadIfThere<nets::Detector>(models + kDetectorFile);
  std::optional<nets::LetterClassifier> letters;
  if (method != reading::Method::kSweep) letters.emplace((models + kLettersFile).toStdString());
  lexicon::MisspellingModel misspellings(formats::readRules(models + kRulesFile));
  return std::make_shared<const reading::Engine>(
      reading::Models{std::move(reader), secondReader.get(),
                      loadIfThere<nets::PenReader>(models + kPenReaderFile), std::move(detector),
                      std::move(letters), dictionary.get(), std::move(misspellings),
                      formats::readCalibration(models + kCalibrationFile)},
      method);
}

}  // namespace penmark::jobs
