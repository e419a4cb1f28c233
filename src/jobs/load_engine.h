#pragma once

#include <map>

#include <QString>

#include "reading/engine.h"

namespace penmark::jobs {

inline constexpr const char* kReaderFile = "/reader.safetensors";
inline constexpr const char* kSecondReaderFile = "/second-reader.safetensors";
inline constexpr const char* kPenReaderFile = "/pen-reader.safetensors";
inline constexpr const char* kDetectorFile = "/detector.safetensors";
inline constexpr const char* kLettersFile = "/letters.safetensors";
inline constexpr const char* kRulesFile = "/misspellings.json";
inline constexpr const char* kCalibrationFile = "/calibration.json";

/// As options name them.
inline const std::map<std::string, reading::Method> kMethods{{"auto", reading::Method::kAuto},
                                                             {"sweep", reading::Method::kSweep},
                                                             {"letters", reading::Method::kLetters},
                                                             {"both", reading::Method::kBoth}};

/// The folder `models` beside the program.
QString shippedModels();

/// Throws std::runtime_error, naming the file, if a model or the dictionary cannot be loaded.
std::shared_ptr<const reading::Engine> loadEngine(const QString& models = shippedModels(),
                                                  reading::Method method = reading::Method::kAuto);

}  // namespace penmark::jobs
