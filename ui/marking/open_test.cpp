#include "ui/marking/open_test.h"

#include <QApplication>
#include <QPixmapCache>

#include "formats/files.h"
#include "formats/sheet_pdf.h"

namespace penmark::ui {

using classroom::Id;
using classroom::Verdict;

class OpenTest::DecisionEdit : public QUndoCommand {
 public:
  DecisionEdit(OpenTest& owner, const QString& name, std::vector<store::DecisionAt> decisions)
      : QUndoCommand(name), owner_(owner), other_(std::move(decisions)) {}

  void redo() override { exchange(); }
  void undo() override { exchange(); }

 private:
  void exchange() {
    // What cannot be saved is not shown as done.
    if (!owner_.workspace().attempt(
            [this] { owner_.workspace().store().sheets().saveDecisions(other_); }))
      return setObsolete(true);
    for (auto& [id, question, decision] : other_) {
      if (classroom::Sheet* sheet = owner_.test_.sheet(id))
        std::swap(sheet->answers.try_emplace(question, classroom::Answer::pending())
                      .first->second.decided,
                  decision);
    }
    ++owner_.revision_;
    Q_EMIT owner_.changed();
    if (std::exchange(doneBefore_, true))
      Q_EMIT owner_.revisited(other_[0].sheet, other_[0].question);
  }

  OpenTest& owner_;
  /// The decisions that are not in force.
  std::vector<store::DecisionAt> other_;
  bool doneBefore_ = false;
};

OpenTest::OpenTest(School& school, TaskBar& tasks)
    : school_(school), tasks_(tasks), loader_(school.workspace().problemReporter()) {}

void OpenTest::open(Id id) {
  history_.clear();
  test_ = {.id = id};
  change([](const store::Store&) {});
}

void OpenTest::change(const std::function<void(const store::Store&)>& work) {
  ++revision_;
  workspace().attempt([&] { work(workspace().store()); });
  if (test_.id != 0 &&
      !workspace().attempt([this] { test_ = workspace().store().tests().load(test_.id); }))
    test_ = {};
  Q_EMIT changed();
}

void OpenTest::reloadInBackground() {
  if (test_.id == 0) return;
  loader_.runLatest([this, id = test_.id, revision = revision_, path = workspace().storePath()] {
    return [this, revision, loaded = store::Store(path).tests().load(id)] {
      if (revision != revision_) return reloadInBackground();
      test_ = loaded;
      Q_EMIT changed();
    };
  });
}

void OpenTest::start(
    const QString& activity,
    std::function<void(const reading::Engine&, const store::Store&, const TaskBar::Control&)>
        task) {
  tasks_.start(activity, [task = std::move(task), recogniser = workspace().recogniser(),
                          path = workspace().storePath()](const TaskBar::Control& control) {
    task(recogniser.engine(), store::Store(path), control);
  });
}

jobs::StepHandler OpenTest::reloadingAfterEachStep(const TaskBar::Control& control) {
  return [this, &control](jobs::Progress progress, const QString& message) {
    control.report(progress);
    control.post([this, message] {
      if (!message.isEmpty()) Q_EMIT workspace().problem(message);
      reloadInBackground();
    });
  };
}

void OpenTest::save(classroom::Test test) {
  if (test.id == 0) {
    workspace().store().tests().save(test);
    return open(test.id);
  }
  start("Marking again",
        [this, test = std::move(test)](const reading::Engine& engine, const store::Store& store,
                                       const TaskBar::Control& control) {
          const jobs::StepHandler onStep = reloadingAfterEachStep(control);
          const bool moved = jobs::changeTest(engine, store, test);
          onStep({}, {});
          if (!moved) return;
          jobs::readScansAgain(engine, store, test.id, onStep, control.stop);
          control.post([this] {
            // Decisions may now stand at other questions.
            history_.clear();
            QPixmapCache::clear();
            Q_EMIT changed();
          });
        });
}

void OpenTest::addScans(const QStringList& paths) {
  if (paths.empty()) return;
  start("Marking",
        [this, paths, id = test_.id](const reading::Engine& engine, const store::Store& store,
                                     const TaskBar::Control& control) {
          jobs::addScans(engine, store, id, paths, reloadingAfterEachStep(control), control.stop);
        });
}

void OpenTest::decide(const QString& name, const std::vector<store::DecisionAt>& decisions) {
  if (!decisions.empty()) history_.push(new DecisionEdit(*this, name, decisions));
}

store::DecisionAt OpenTest::decisionOn(Id sheet, int question) const {
  const auto& answers = test_.sheet(sheet)->answers;
  return {sheet, question,
          answers.contains(question) ? answers.at(question).decided : classroom::Decision()};
}

Id OpenTest::addTypedSheet(const classroom::Pupil& pupil) {
  classroom::Sheet sheet{.list = classroom::listFor(test_.scheme.key, pupil.group),
                         .pupil = pupil.id,
                         .pupilConfirmed = true};
  change([&](const store::Store& store) {
    sheet.id = store.sheets().add(test_.id, sheet, {}, {});
    store.tests().setExcused(test_.id, pupil.id, false);
  });
  return sheet.id;
}

void OpenTest::saveOwners(const std::vector<classroom::Sheet>& sheets) {
  change([&](const store::Store& store) { store.sheets().saveOwners(test_.id, sheets); });
}

void OpenTest::eraseSheet(Id sheet) {
  history_.clear();
  change([&](const store::Store& store) { store.sheets().erase(sheet); });
}

void OpenTest::setExcused(Id pupil, bool excused) {
  change([&](const store::Store& store) { store.tests().setExcused(test_.id, pupil, excused); });
}

void OpenTest::printSheets(const QString& path, bool named, classroom::SheetStyle style) {
  tasks_.start(
      "Making sheets",
      [=, this, title = QString::fromStdString(test_.title), key = test_.scheme.key,
       pupils = named ? roster() : classroom::Roster()](const TaskBar::Control& control) {
        formats::naming(path, [&] {
          formats::writeFile(path, [&](QIODevice& out) {
            formats::writeSheets(out, title, key, pupils, style);
            return true;
          });
        });
        control.post([this, path] {
          Q_EMIT workspace().notice("The sheets are in " + path + ". Print them on one side.");
        });
      });
}

void OpenTest::exportMarks(const formats::MarksFormat& format, const QString& path,
                           std::optional<Id> pupil) {
  start("Exporting",
        [=, this, &format, id = test_.id](const reading::Engine&, const store::Store& store,
                                          const TaskBar::Control& control) {
          formats::naming(path, [&] {
            jobs::exportMarks(store, id, pupil, format, path, control.report, control.stop);
          });
          if (!control.stop.stop_requested())
            control.post([this, path] { Q_EMIT workspace().notice("Exported to " + path); });
        });
}

QPixmap OpenTest::crop(Id sheet, int question, QSize size) const {
  const QString key = QString("%1 %2 %3 %4")
                          .arg(workspace().storePath())
                          .arg(sheet)
                          .arg(question)
                          .arg(size.width());
  QPixmap picture;
  if (QPixmapCache::find(key, &picture)) return picture;
  QImage image;
  workspace().attempt([&] {
    image = QImage::fromData(workspace().store().sheets().crop(sheet, question), "jpeg");
  });
  if (image.isNull()) return {};
  const double ratio = qApp->devicePixelRatio();
  picture = QPixmap::fromImage(image.scaled(size.boundedTo(image.size() * 1.6) * ratio,
                                            Qt::KeepAspectRatio, Qt::SmoothTransformation));
  picture.setDevicePixelRatio(ratio);
  QPixmapCache::insert(key, picture);
  return picture;
}

QColor colourOf(Verdict verdict, const Colours& set) {
  return std::array{set.unsure, set.sure, set.guess, set.guess, set.quiet}.at(
      static_cast<size_t>(verdict));
}

QString signOf(Verdict verdict) {
  return std::array{"?", "✓", "✗", "–", "excused"}.at(static_cast<size_t>(verdict));
}

}  // namespace penmark::ui
