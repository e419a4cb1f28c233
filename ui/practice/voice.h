#pragma once

#include <functional>
#include <memory>

#include <QString>

namespace penmark::ui {

/// Says words aloud.
class Voice {
 public:
  virtual ~Voice() = default;
  /// Why nothing can be heard, or empty if it can.
  virtual QString trouble() const = 0;
  /// Cuts short whatever is being said. No text is silence.
  virtual void say(const QString& text, bool slowly) = 0;
};

using VoiceMaker = std::function<std::unique_ptr<Voice>()>;

/// Flite, through Qt. It speaks on this machine alone.
std::unique_ptr<Voice> systemVoice();

}  // namespace penmark::ui
