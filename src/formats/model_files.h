#pragma once

#include <QString>

#include "lexicon/calibration.h"
#include "lexicon/misspelling_rules.h"

/// The small fitted models beside the networks' weights. Each function throws FileError.
namespace penmark::formats {

std::vector<lexicon::Rule> readRules(const QString& path);
void writeRules(const QString& path, const std::vector<lexicon::Rule>& rules);

lexicon::Calibration readCalibration(const QString& path);
void writeCalibration(const QString& path, const lexicon::Calibration& calibration);

}  // namespace penmark::formats
