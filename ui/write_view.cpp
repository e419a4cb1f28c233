#include "ui/write_view.h"

#include <QFileDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

#include "formats/document.h"
#include "formats/files.h"
#include "formats/images.h"
#include "formats/inkml.h"
#include "ink/raster.h"
#include "reading/editing.h"
#include "ui/actions.h"
#include "ui/inspector.h"
#include "ui/pen_tools.h"
#include "ui/questions.h"
#include "ui/review_panel.h"
#include "ui/text_pane.h"

namespace penmark::ui {
namespace {

constexpr const char* kInkFiles = "Ink (*.inkml);;All files (*)";

PageEditor::Selection wordNearest(const reading::Page& page, const cv::Rect2f& focus) {
  const std::vector<reading::Place> places = page.places();
  if (places.empty()) return {};
  const cv::Point2f point = (focus.tl() + focus.br()) / 2;
  return std::ranges::min(places, {}, [&](reading::Place place) {
    const cv::Rect2f& box = page.at(place).box;
    return std::hypot(point.x - std::clamp(point.x, box.x, box.br().x),
                      point.y - std::clamp(point.y, box.y, box.br().y));
  });
}

reading::Line correctionsIn(const reading::Page& page) {
  reading::Line corrected;
  for (const reading::Place place : page.places()) {
    if (page.at(place).corrected) corrected.words.push_back(page.at(place));
  }
  return corrected;
}

}  // namespace

class WriteView::InkEdit : public QUndoCommand {
 public:
  InkEdit(WriteView& view, InkChange change)
      : view_(view), change_(std::move(change)), corrections_(correctionsIn(view.editor_.page())) {}

  void redo() override {
    view_.canvas_->apply(change_);
    view_.inkChanged(focus());
  }

  void undo() override {
    view_.canvas_->revert(change_);
    // The words that come back get their corrections back.
    reading::Page page = view_.editor_.page();
    if (!corrections_.words.empty())
      page = reading::withPersonsWork(page, {page.size, {corrections_}});
    view_.editor_.replace(std::move(page), {});
    view_.inkChanged(focus());
  }

 private:
  cv::Rect2f focus() const {
    return ink::bounds(change_.added.empty() ? change_.removed.rbegin()->second
                                             : change_.added.back());
  }

  WriteView& view_;
  InkChange change_;
  reading::Line corrections_;
};

WriteView::WriteView(Workspace& workspace, classroom::Id pupil)
    : workspace_(workspace),
      pupil_(pupil),
      page_(pupil == 0 ? store::kCanvas : workspace.store().canvasOf(pupil)),
      canvas_(new Canvas(editor_)),
      scroller_(new QScrollArea),
      welcome_(makeWelcome()),
      reader_(workspace.problemReporter()),
      saver_([this](const QString& message) {
        saveAgain_.start(kSaveAgainAfter);
        Q_EMIT workspace_.problem(message);
      }),
      warmer_(workspace.problemReporter()) {
  scroller_->setWidget(canvas_);
  scroller_->setWidgetResizable(true);
  scroller_->setFocusPolicy(Qt::NoFocus);
  auto* text = new TextPane(editor_);
  text->setPlaceholderText("Your words appear here.");
  auto* side = new QWidget;
  side->setFixedWidth(320);
  auto* sideLayout = new QVBoxLayout(side);
  sideLayout->setContentsMargins({});
  sideLayout->addWidget(new ReviewPanel(
      editor_, [this](const reading::Word& word) { return canvas_->crop(word.box); },
      "Write a word on the lines, and see how it reads."));
  sideLayout->addWidget(text);
  auto* layout = new QGridLayout(this);
  layout->addWidget(makeTools(), 0, 0, 1, 2);
  layout->addWidget(scroller_, 1, 0);
  layout->addWidget(welcome_, 1, 0, Qt::AlignHCenter | Qt::AlignBottom);
  layout->addWidget(side, 1, 1);
  setFocusProxy(canvas_);

  connect(canvas_, &Canvas::changeWanted, this,
          [this](const InkChange& change) { history_.push(new InkEdit(*this, change)); });
  connect(&canvas_->input(), &PenInput::began, welcome_, &QWidget::hide);
  connect(&canvas_->input(), &PenInput::scrolled, this, [this](QPointF distance) {
    scroller_->verticalScrollBar()->setValue(scroller_->verticalScrollBar()->value() -
                                             qRound(distance.y()));
  });
  connect(&editor_, &PageEditor::edited, this, &WriteView::saveChoices);
  saveAgain_.setSingleShot(true);
  saveAgain_.callOnTimeout([this] {
    storeChoices();
    storeWords();
    storeInk(std::make_shared<const ink::Ink>(canvas_->strokes()));
  });
  connect(&workspace, &Workspace::wordListChanged, this, [this] {
    memory_ = std::make_shared<reading::InkMemory>();
    inkChanged({});
  });
  canvas_->apply({{}, workspace.store().canvas(page_)});
  savedInk_ = std::make_shared<const ink::Ink>(canvas_->strokes());
  editor_.open(workspace.store().page(page_), &history_);
  savedChoices_ = correctionsIn(editor_.page());
  if (pupil != 0) {
    reader_.run([this, path = workspace.storePath()] {
      library_ = store::Store(path).practice().library(pupil_);
      return Worker::Then();
    });
  }
  inkChanged({});
  warmer_.run([recogniser = workspace.recogniser()] {
    recogniser.engine().warmUp();
    return Worker::Then();
  });
}

void WriteView::saveChoices() {
  // Readings can be made again from the ink, so only a person's choices are worth the disk's time.
  const reading::Line chosen = correctionsIn(editor_.page());
  if (chosen == savedChoices_) return;
  const reading::Line before = std::exchange(savedChoices_, chosen);
  storeChoices();
  if (pupil_ == 0) return;
  for (const reading::Word& word : before.words) {
    if (std::ranges::count(chosen.words, word.box, &reading::Word::box) == 0) learn({}, word.box);
  }
  for (const reading::Word& word : chosen.words) {
    if (std::ranges::count(before.words, word) == 0) learn(word.text(), word.box);
  }
}

void WriteView::learn(const std::string& word, const cv::Rect2f& box) {
  const ink::Ink strokes = ink::strokesIn(canvas_->strokes(), box);
  if (strokes.empty()) return;
  reader_.run([this, word, strokes] {
    library_.learn(word, ink::featuresOf(strokes));
    return Worker::Then();
  });
  saver_.run([this, word, strokes] {
    unsavedWords_.emplace_back(word, strokes);
    return Worker::Then();
  });
  storeWords();
}

QWidget* WriteView::makeWelcome() {
  auto* card = new QFrame;
  card->setProperty("role", "hint");
  QPushButton* sample =
      newButton("Try a sample", "plain", this, [this] { openInk(":/samples/note.inkml"); });
  auto* layout = new QHBoxLayout(card);
  layout->setContentsMargins(22, 12, 14, 12);
  layout->addWidget(newLabel("Write with your mouse, pen or finger.", "lead"));
  layout->addSpacing(8);
  layout->addWidget(sample);
  sample->setVisible(pupil_ == 0);
  return card;
}

QWidget* WriteView::makeTools() {
  const PenTools tools = newPenTools(this, *canvas_, workspace_);
  const auto [undo, redo] = newUndoActions(this, &history_);
  auto* clear = newAction(this, {"Clear", "delete", {Qt::CTRL | Qt::Key_N}, "Start on clean paper"},
                          [this, tools] {
                            replaceInk({});
                            tools.pen->trigger();
                          });
  auto* copy = newAction(this, {"Copy text", "copy", {QKeySequence::Copy}},
                         [this] { workspace_.copyText(editor_.page()); });
  const QList<QAction*> shared{tools.pen, tools.eraser, tools.clickToDraw, nullptr, undo,
                               redo,      clear,        nullptr,           copy};
  // A file dialog would show a pupil the teacher's files.
  if (pupil_ != 0) return newToolBar(shared);
  auto* open = newAction(this, {"Open ink…", "open", {QKeySequence::Open}}, [this] {
    const QString path = QFileDialog::getOpenFileName(this, "Open ink", {}, kInkFiles);
    if (!path.isEmpty()) openInk(path);
  });
  auto* save = newAction(this, {"Save ink…", "save", {QKeySequence::Save}}, [this] {
    const QString path = askWhereToSave(this, "writing.inkml", {"Ink (*.inkml)"});
    if (!path.isEmpty()) saveInk(path);
  });
  auto* inspector = new Inspector(
      workspace_,
      [this]() -> Inspector::Subject {
        if (editor_.word() == nullptr) return {};
        const ink::Ink strokes = ink::strokesIn(canvas_->strokes(), editor_.word()->box);
        return {formats::toImage(ink::rasterise(strokes).grey), false, strokes};
      },
      this);
  connect(&editor_, &PageEditor::changed, inspector, &Inspector::refresh);
  setMenus({{open, save},
            {undo, redo, nullptr, copy, clear},
            shared.first(3) + QList{inspector->opener()}});
  return newToolBar(shared + QList{open, save, inspector->opener()});
}

void WriteView::replaceInk(ink::Ink strokes) {
  InkChange change = canvas_->changeTo(std::move(strokes));
  if (!change.added.empty() || !change.removed.empty())
    history_.push(new InkEdit(*this, std::move(change)));
  scroller_->ensureVisible(0, 0);
  canvas_->setFocus();
}

void WriteView::openInk(const QString& path) {
  reader_.run([this, path]() -> Worker::Then {
    const auto content =
        formats::naming(path, [&] { return formats::Document::open(path)->page(0); });
    const auto* strokes = std::get_if<ink::Ink>(&content);
    if (strokes == nullptr)
      throw formats::FileError(path + ": This is a picture. Open it under Scans.");
    return [this, fitted = Canvas::fitted(*strokes)] { replaceInk(fitted); };
  });
}

void WriteView::saveInk(const QString& path) {
  saver_.run([this, path, strokes = canvas_->strokes()]() -> Worker::Then {
    formats::naming(path, [&] { formats::writeFile(path, formats::toInkMl(strokes)); });
    return [this, path] { Q_EMIT workspace_.notice("Saved " + path); };
  });
}

void WriteView::inkChanged(std::optional<cv::Rect2f> focus) {
  const auto strokes = std::make_shared<const ink::Ink>(canvas_->strokes());
  welcome_->setVisible(strokes->empty() && history_.count() == 0 && !focus);
  reader_.runLatest([this, strokes, focus, memory = memory_, recogniser = workspace_.recogniser()] {
    reading::ReadOptions options = recogniser.options();
    if (pupil_ != 0) options.library = &library_;
    return [this, focus, fresh = recogniser.engine().readInk(*strokes, options, memory.get())] {
      editor_.replace(reading::withCorrectionsOfSameInk(fresh, editor_.page()),
                      focus ? wordNearest(fresh, *focus) : editor_.selection());
    };
  });
  storeInk(strokes);
}

store::Store& WriteView::saversStore() {
  return saversStore_ ? *saversStore_ : saversStore_.emplace(workspace_.storePath());
}

void WriteView::storeChoices() {
  saver_.run([this, page = reading::Page{editor_.page().size, {savedChoices_}}] {
    saversStore().savePage(page_, page);
    return Worker::Then();
  });
}

void WriteView::storeWords() {
  saver_.run([this] {
    for (; !unsavedWords_.empty(); unsavedWords_.pop_front())
      saversStore().practice().learn(pupil_, unsavedWords_[0].first, unsavedWords_[0].second);
    return Worker::Then();
  });
}

void WriteView::storeInk(const std::shared_ptr<const ink::Ink>& strokes) {
  saver_.runLatest([this, strokes] {
    saversStore().saveCanvas(page_, *strokes,
                             std::ranges::mismatch(*strokes, *savedInk_).in1 - strokes->begin());
    savedInk_ = strokes;
    return Worker::Then();
  });
}

}  // namespace penmark::ui
