#include "jobs/stored_tests.h"

#include "formats/files.h"
#include "formats/images.h"
#include "imaging/levels.h"
#include "imaging/parallel.h"

namespace penmark::jobs {
namespace {

using classroom::Id;
using classroom::Scheme;
using classroom::Sheet;
using classroom::Test;

/// Crops are compared side by side, so a photo's dim paper should not stand out.
QImage onWhitePaper(const QImage& crop) {
  const int paper = imaging::Histogram(formats::toGrey(crop)).quantile(0.7);
  return formats::toImage(formats::pixelsOf(crop) * (255.0 / std::max(paper, 64)));
}

store::Crops cropsOf(const QImage& picture, const Sheet& sheet) {
  store::Crops crops;
  const auto add = [&](int question, const cv::Rect2f& box) {
    const cv::Rect area = imaging::padded(box, 12, sheet.size);
    if (!box.empty() && !area.empty())
      crops[question] = formats::toJpeg(onWhitePaper(uprightPart(picture, sheet, area)));
  };
  add(store::kNameCrop, sheet.name.box);
  for (const auto& [question, answer] : sheet.answers) add(question, answer.area);
  return crops;
}

QImage storedScan(const store::Store& store, Id sheet) {
  return QImage::fromData(store.sheets().picture(sheet), "jpeg");
}

/// True if answers may belong to other questions than they did.
bool movesAnswers(const Scheme& before, const Scheme& after) {
  if (before.key.size() != after.key.size() ||
      !std::ranges::equal(before.form, after.form, {}, &classroom::FormPage::fields,
                          &classroom::FormPage::fields))
    return true;
  for (size_t list = 0; list < after.key.size(); ++list) {
    const auto& [old, now] = std::tie(before.key[list].questions, after.key[list].questions);
    if (old.size() != now.size()) return true;
    for (size_t index = 0; index < now.size(); ++index) {
      if (classroom::nearness(old[index].spellings[0], now[index]) < 0.5F) return true;
    }
  }
  return false;
}

}  // namespace

void addScans(const reading::Engine& engine, const store::Store& store, Id test,
              const QStringList& paths, const StepHandler& onStep, const std::stop_token& stop) {
  const Test loaded = store.tests().load(test, store::Detail::kScheme);
  const classroom::Marker marker(engine, loaded.scheme, store.classes().roster(loaded.classId));
  markFiles(
      marker, paths,
      [&](MarkedPage page, Progress progress) {
        if (page.error.isEmpty()) {
          const QImage smaller = formats::reduced(page.picture);
          const double scale = 1.0 * smaller.width() / page.picture.width();
          page.sheet.toOriginal = cv::Matx33d::diag({scale, scale, 1}) * page.sheet.toOriginal;
          const QByteArray picture = formats::toJpeg(smaller);
          if (store.sheets().holds(test, picture)) {
            page.error = "The test has this very scan already, so it was not added again.";
          } else {
            store.sheets().add(test, page.sheet, picture, cropsOf(smaller, page.sheet));
          }
        }
        onStep(progress, page.error.isEmpty() ? "" : page.failure());
      },
      stop);
}

bool changeTest(const reading::Engine& engine, const store::Store& store, const Test& changed) {
  Test test = store.tests().load(changed.id, store::Detail::kAll);
  const Scheme before = std::exchange(test.scheme, changed.scheme);
  std::tie(test.title, test.date) = std::tie(changed.title, changed.date);
  const classroom::Marker marker(engine, {test.scheme.key, test.scheme.matchCase},
                                 store.classes().roster(test.classId));
  imaging::forEachInParallel(test.sheets.size(),
                             [&](size_t index) { marker.markAgain(test.sheets[index], before); });
  store.tests().save(test);
  store.sheets().saveOwners(test.id, {});
  return !test.sheets.empty() && movesAnswers(before, test.scheme);
}

void readScansAgain(const reading::Engine& engine, const store::Store& store, Id test,
                    const StepHandler& onStep, const std::stop_token& stop) {
  Test loaded = store.tests().load(test, store::Detail::kAll);
  std::erase_if(loaded.sheets, [](const Sheet& sheet) { return sheet.file.empty(); });
  const classroom::Marker marker(engine, loaded.scheme, store.classes().roster(loaded.classId));
  const int count = static_cast<int>(loaded.sheets.size());
  for (int first = 0; first < count && !stop.stop_requested(); first += kMostPagesAtOnce) {
    std::vector<QImage> scans;
    for (int index = first; index < std::min(count, first + kMostPagesAtOnce); ++index)
      scans.push_back(storedScan(store, loaded.sheets[index].id));
    // A sheet that was removed meanwhile has no scan.
    auto fresh = imaging::mapInParallel(scans, [&](const QImage& scan) {
      return scan.isNull() ? Sheet() : marker.read(formats::pixelsOf(scan));
    });
    for (int index = 0; index < std::ssize(scans); ++index) {
      fresh[index].id = loaded.sheets[first + index].id;
      if (!scans[index].isNull())
        store.sheets().replaceReading(test, fresh[index], cropsOf(scans[index], fresh[index]));
      onStep({first + index + 1, count}, {});
    }
  }
}

QImage loadUpright(const store::Store& store, const Sheet& sheet) {
  const QImage scan = storedScan(store, sheet.id);
  return scan.isNull() ? scan : uprightPart(scan, sheet);
}

void exportMarks(const store::Store& store, Id test, std::optional<Id> pupil,
                 const formats::MarksFormat& format, const QString& path,
                 const std::function<void(Progress)>& onProgress, const std::stop_token& stop) {
  const Test loaded = store.tests().load(test);
  const classroom::Roster roster = store.classes().roster(loaded.classId);
  formats::Marks marks{loaded, roster, classroom::resultsOf(loaded, roster)};
  std::erase_if(marks.results, [&](const classroom::Result& result) {
    return pupil && (result.pupil == nullptr || result.pupil->id != pupil);
  });
  Progress progress;
  for (const classroom::Result& result : marks.results)
    progress.pagesKnown += static_cast<int>(result.sheets.size());
  marks.pictureOf = [&](const Sheet& sheet) {
    ++progress.pagesDone;
    onProgress(progress);
    return stop.stop_requested() ? QImage() : loadUpright(store, sheet);
  };
  formats::writeFile(path, [&](QIODevice& out) {
    format.write(out, marks);
    return !stop.stop_requested();
  });
}

std::map<Id, std::vector<MarkInTime>> marksOverTime(const store::Store& store, Id classId) {
  const classroom::Roster roster = store.classes().roster(classId);
  std::vector<store::TestSummary> tests = store.tests().of(classId);
  std::ranges::reverse(tests);
  std::map<Id, std::vector<MarkInTime>> marks;
  for (const store::TestSummary& summary : tests) {
    const Test test = store.tests().load(summary.id);
    for (const classroom::Result& result : classroom::resultsOf(test, roster)) {
      if (result.pupil == nullptr || result.standing != classroom::Standing::kMarked ||
          result.outOf() == 0)
        continue;
      marks[result.pupil->id].push_back(
          {summary.title, summary.date, result.count(classroom::Verdict::kRight), result.outOf()});
    }
  }
  return marks;
}

}  // namespace penmark::jobs
