#pragma once

#include <QIODevice>

#include "classroom/own_sheet.h"
#include "classroom/roster.h"

namespace penmark::formats {

/// Penmark's own answer sheets: a named one for each pupil, or with no roster, one for each list.
void writeSheets(QIODevice& out, const QString& title, const classroom::Key& key,
                 const classroom::Roster& roster, classroom::Paper paper);

}  // namespace penmark::formats
