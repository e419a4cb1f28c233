#pragma once

#include <QString>

#include "classroom/roster.h"

/// Rosters that were typed, or saved as text, CSV or TSV; docs/files.md gives the forms.
namespace penmark::formats {

classroom::Pupil pupilNamed(const QString& name, const QString& group = {});

/// The pupils' ids count from 1. Both throw FileError if there are none, if two have one name, or
/// if it is not plain which cells are names.
classroom::Roster parseRoster(const QString& text);
classroom::Roster readRoster(const QString& path);

}  // namespace penmark::formats
