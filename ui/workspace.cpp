#include "ui/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

#include "formats/word_list.h"
#include "jobs/load_engine.h"

namespace penmark::ui {

Workspace::Workspace(const QString& storePath)
    : recogniser_{std::async(std::launch::async, [] { return jobs::loadEngine(); }), {}},
      storePath_(storePath),
      store_(storePath) {
  loadWordList(wordList());
}

void Workspace::setWordList(const QString& text) {
  remember("word-list", text);
  loadWordList(text);
  Q_EMIT wordListChanged();
}

void Workspace::loadWordList(const QString& text) {
  recogniser_.loadedList =
      std::async(std::launch::deferred, [text, engine = recogniser_.loadedEngine] {
        return text.trimmed().isEmpty() ? nullptr
                                        : engine.get()->wordList(formats::parseWordList(text));
      });
}

void Workspace::copyText(const reading::Page& page) {
  QGuiApplication::clipboard()->setText(QString::fromStdString(page.text()).trimmed());
  Q_EMIT notice("The text is on the clipboard.");
}

void Workspace::remember(const QString& setting, const QVariant& value) {
  attempt([&] { store_.setSetting(setting, value); });
}

bool Workspace::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    Q_EMIT problem(error.what());
    return false;
  }
}

std::function<void(const QString&)> Workspace::problemReporter() {
  return [this](const QString& message) { Q_EMIT problem(message); };
}

}  // namespace penmark::ui
