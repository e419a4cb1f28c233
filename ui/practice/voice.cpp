#include "ui/practice/voice.h"

#include <QTextToSpeech>

namespace penmark::ui {
namespace {

class SystemVoice : public Voice {
 public:
  SystemVoice() {
    for (const QVoice& voice : speech_.availableVoices()) {
      // The default voice is of telephone quality.
      if (voice.name() == "slt") speech_.setVoice(voice);
    }
  }

  QString trouble() const override {
    if (speech_.errorReason() == QTextToSpeech::ErrorReason::Playback)
      return "This computer has no speaker or headphones.";
    return speech_.state() == QTextToSpeech::Error || speech_.availableVoices().empty()
               ? "This computer has no voice."
               : "";
  }

  void say(const QString& text, bool slowly) override {
    if (!trouble().isEmpty()) return;
    speech_.stop(QTextToSpeech::BoundaryHint::Immediate);
    speech_.setRate(slowly ? -0.4 : -0.1);
    if (!text.isEmpty()) speech_.say(text);
  }

 private:
  QTextToSpeech speech_{"flite"};
};

}  // namespace

std::unique_ptr<Voice> systemVoice() {
  return std::make_unique<SystemVoice>();
}

}  // namespace penmark::ui
