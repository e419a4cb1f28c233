#pragma once

#include "formats/marks_export.h"
#include "jobs/mark_files.h"
#include "store/store.h"

/// Whole tasks on the tests in the store.
namespace penmark::jobs {

/// Called after each step, once it is saved. The message is empty unless the page was left out.
using StepHandler = std::function<void(Progress, const QString& message)>;

/// Marks the scans and adds them to the test. A picture that it has already is left out.
void addScans(const reading::Engine& engine, const store::Store& store, classroom::Id test,
              const QStringList& paths, const StepHandler& onStep, const std::stop_token& stop);

/// Saves the title, date and scheme of `changed`, with every answer marked by it. Returns true if
/// the change is such that the scans should be read again too.
bool changeTest(const reading::Engine& engine, const store::Store& store,
                const classroom::Test& changed);

/// Reads the stored scans afresh, keeping what people decided.
void readScansAgain(const reading::Engine& engine, const store::Store& store, classroom::Id test,
                    const StepHandler& onStep, const std::stop_token& stop);

/// The sheet's upright page; null for typed marks.
QImage loadUpright(const store::Store& store, const classroom::Sheet& sheet);

/// All pupils, or only one. Leaves `path` alone if stopped.
void exportMarks(const store::Store& store, classroom::Id test, std::optional<classroom::Id> pupil,
                 const formats::MarksFormat& format, const QString& path,
                 const std::function<void(Progress)>& onProgress, const std::stop_token& stop);

struct MarkInTime {
  QString title;
  QString date;
  int right = 0;
  int outOf = 0;
};

/// Each pupil's finished tests, the earliest first.
std::map<classroom::Id, std::vector<MarkInTime>> marksOverTime(const store::Store& store,
                                                               classroom::Id classId);

}  // namespace penmark::jobs
