#pragma once

#include <QString>

#include "reading/engine.h"

namespace penmark::jobs {

inline constexpr const char* kReaderFile = "/reader.safetensors";
inline constexpr const char* kDetectorFile = "/detector.safetensors";
inline constexpr const char* kRulesFile = "/misspellings.json";
inline constexpr const char* kCalibrationFile = "/calibration.json";

/// The folder `models` beside the program.
QString shippedModels();

/// Throws std::runtime_error, naming the file, if a model or the dictionary cannot be loaded.
std::shared_ptr<const reading::Engine> loadEngine(const QString& models = shippedModels());

}  // namespace penmark::jobs
