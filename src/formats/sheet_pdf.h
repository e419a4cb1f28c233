#pragma once

#include <QIODevice>

#include "classroom/own_sheet.h"
#include "classroom/roster.h"

namespace penmark::formats {

/// Penmark's own answer sheets: a named one for each pupil, or with no roster, one for each list.
/// Throws FileError if an answer has more letters than there are boxes.
void writeSheets(QIODevice& out, const QString& title, const classroom::Key& key,
                 const classroom::Roster& roster, classroom::SheetStyle style);

}  // namespace penmark::formats
