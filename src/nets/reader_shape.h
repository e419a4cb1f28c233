#pragma once

#include <string_view>

/// What goes into the reader and what comes out. Changing any of it needs new weights.
namespace penmark::nets {

/// Stands for a word that is crossed out or scribbled.
inline constexpr char kCrossedOut = '~';

/// Stands for a letter that is mirrored, written over, or squeezed in above the line.
inline constexpr char kMarred = '^';

/// Class 0 is the CTC blank; class i + 1 is kAlphabet[i].
inline constexpr std::string_view kAlphabet =
    " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'\"-!?:;()/&+=%$#*@~^";
inline constexpr int kClassCount = static_cast<int>(kAlphabet.size()) + 1;

inline constexpr int kLineRows = 40;
inline constexpr int kColumnsPerFrame = 4;

/// The channels of the shipped readers' first layer.
inline constexpr int kReaderWidth = 32;

/// Words that share a strip stand this many masked frames apart, so none affects another.
inline constexpr int kGapFrames = 3;

/// The frames of a strip that one word or line covers.
struct FrameRun {
  int first = 0;
  int count = 0;
};

constexpr int framesFor(int columns) {
  return (columns + kColumnsPerFrame - 1) / kColumnsPerFrame;
}

/// The letter classifier's class 0 is "not a character", and class i + 1 is kLetters[i].
inline constexpr std::string_view kLetters = kAlphabet.substr(1, 62);
inline constexpr int kLetterClassCount = static_cast<int>(kLetters.size()) + 1;
inline constexpr int kLetterSide = 28;

}  // namespace penmark::nets
