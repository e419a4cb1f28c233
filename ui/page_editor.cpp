#include "ui/page_editor.h"

#include "reading/editing.h"

namespace penmark::ui {
namespace {

using reading::Page;
using reading::Place;

class PageEdit : public QUndoCommand {
 public:
  struct State {
    Page page;
    PageEditor::Selection selection;
  };

  PageEdit(PageEditor& editor, const QString& name, State after, bool joinsLast)
      : QUndoCommand(name),
        editor_(editor),
        before_{editor.page(), editor.selection()},
        after_(std::move(after)),
        joinsLast_(joinsLast) {}

  void redo() override { editor_.replace(after_.page, after_.selection); }
  void undo() override { editor_.replace(before_.page, before_.selection); }
  int id() const override { return joinsLast_ ? 1 : -1; }

  bool mergeWith(const QUndoCommand* other) override {
    const auto* next = dynamic_cast<const PageEdit*>(other);
    if (next == nullptr || next->text() != text() || next->after_.selection != after_.selection)
      return false;
    after_ = next->after_;
    return true;
  }

 private:
  PageEditor& editor_;
  State before_, after_;
  bool joinsLast_;
};

}  // namespace

void PageEditor::open(Page page, QUndoStack* history) {
  page_ = std::move(page);
  history_ = history;
  selection_.reset();
  Q_EMIT changed();
}

void PageEditor::replace(Page page, Selection selection) {
  page_ = std::move(page);
  selection_ = selection && page_.holds(*selection) ? selection : std::nullopt;
  Q_EMIT changed();
  Q_EMIT edited();
}

void PageEditor::select(Selection selection) {
  if (std::exchange(selection_, selection) != selection) Q_EMIT changed();
}

void PageEditor::edit(const QString& name, const std::function<Selection(Page&)>& change,
                      bool joinsLast) {
  Page after = page_;
  const Selection selection = change(after);
  if (history_ != nullptr && after != page_)
    history_->push(new PageEdit(*this, name, {std::move(after), selection}, joinsLast));
}

void PageEditor::editSelected(const QString& name,
                              const std::function<Selection(Page&, Place)>& change,
                              bool joinsLast) {
  if (selection_)
    edit(
        name, [&, place = *selection_](Page& page) { return change(page, place); }, joinsLast);
}

void PageEditor::takeCandidate(size_t index) {
  editSelected("Take candidate", [index](Page& page, Place place) {
    if (index < page.at(place).candidates.size()) reading::takeCandidate(page.at(place), index);
    return place;
  });
}

void PageEditor::confirm() {
  editSelected("Confirm word", [](Page& page, Place place) {
    reading::Word& word = page.at(place);
    if (!word.corrected && !word.written.empty()) word.corrected = word.written;
    return place;
  });
}

void PageEditor::selectNeighbour(int step) {
  const std::vector<Place> places = page_.places();
  if (places.empty()) return;
  const auto index =
      selection_ ? std::ranges::find(places, *selection_) - places.begin() + step : 0;
  select(places[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(places) - 1)]);
}

bool PageEditor::selectNextDoubtful() {
  const std::vector<Place> places = page_.places();
  const auto next = std::ranges::find_if(
      places, [this](Place place) { return place > selection_ && page_.at(place).doubtful(); });
  if (next != places.end()) select(*next);
  return next != places.end();
}

}  // namespace penmark::ui
