#pragma once

#include <future>

#include <QObject>

#include "reading/engine.h"
#include "store/store.h"

namespace penmark::ui {

/// The engine with the word list in force. Copy it into a job: both may still be loading.
struct Recogniser {
  std::shared_future<std::shared_ptr<const reading::Engine>> loadedEngine;
  std::shared_future<std::shared_ptr<const lexicon::Dictionary>> loadedList;

  const reading::Engine& engine() const { return *loadedEngine.get(); }
  reading::ReadOptions options() const { return {.wordList = loadedList.get()}; }
};

/// A change that shows but could not be saved is tried again this often.
inline constexpr std::chrono::seconds kSaveAgainAfter{2};

/// What the views share: the store, the recogniser, and a way to tell the user something.
class Workspace : public QObject {
  Q_OBJECT

 public:
  /// Starts loading the engine. Throws StoreError if the store cannot be opened.
  explicit Workspace(const QString& storePath);

  /// For the UI thread. A job opens its own, at storePath().
  store::Store& store() { return store_; }
  const QString& storePath() const { return storePath_; }
  const Recogniser& recogniser() const { return recogniser_; }

  QString wordList() const { return store_.setting("word-list").toString(); }
  /// `text` is blank, or is accepted by formats::parseWordList.
  void setWordList(const QString& text);

  void copyText(const reading::Page& page);
  void remember(const QString& setting, const QVariant& value);

  /// Does `work`, and turns its failure into a problem for the user. False if it failed.
  bool attempt(const std::function<void()>& work);
  /// For a Worker's errors.
  std::function<void(const QString&)> problemReporter();

 Q_SIGNALS:
  void problem(const QString& message);
  void notice(const QString& message);
  void wordListChanged();

 private:
  void loadWordList(const QString& text);

  Recogniser recogniser_;
  QString storePath_;
  store::Store store_;
};

}  // namespace penmark::ui
