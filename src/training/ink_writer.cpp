#include "training/ink_writer.h"

#include "nets/reader_shape.h"

namespace penmark::training {

InkWriter::InkWriter(std::vector<InkSample> words) {
  for (InkSample& word : words) {
    word.text = toLabel(word.text);
    // Punctuation alone has lost its place against the baseline.
    if (std::ranges::none_of(word.text, [](char letter) { return std::isalnum(letter); })) continue;
    byWriter_[word.writer].push_back(words_.size());
    words_.push_back(std::move(word));
  }
}

InkSample InkWriter::phrase(int words, float crossOutChance, Random& random) const {
  InkSample phrase{{}, random.pick(words_).writer, {}};
  const float gap = random.uniform(3, 7);
  float next = 0;
  for (int count = 0; count < words; ++count) {
    InkSample word = wordBy(phrase.writer, random);
    const ink::Band band = ink::bandOf(word.strokes);
    if (word.text.size() > 1 && random.chance(crossOutChance)) {
      crossOut(word.strokes, random);
      word.text = nets::kCrossedOut;
    }
    const cv::Rect2f box = ink::bounds(word.strokes);
    // Halfway to one size: a writer's samples differ more than the words of one line.
    const float scale = 1 / std::sqrt(std::max(band.spread, 1.F) * 10);
    ink::transform(word.strokes, {scale, scale},
                   {next - box.x * scale, random.normal(0.25F) - band.centre * scale});
    next += (box.width + gap * random.uniform(0.8F, 1.3F) * band.spread) * scale;
    phrase.text += (count > 0 ? " " : "") + word.text;
    phrase.strokes.insert(phrase.strokes.end(), word.strokes.begin(), word.strokes.end());
  }
  return phrase;
}

void crossOut(ink::Ink& word, Random& random) {
  const cv::Rect2f box = ink::bounds(word);
  const auto [centre, spread] = ink::bandOf(word);
  const float left = box.x - random.uniform(0, spread);
  const float right = box.br().x + random.uniform(0, spread);
  const auto strike = [&](float from, float to) {
    word.push_back({{left, from},
                    {(left + right) / 2, (from + to) / 2 + random.normal(0.2F * spread)},
                    {right, to}});
  };
  const float style = random.uniform(0, 1);
  if (style < 0.6F) {
    for (int lines = style < 0.3F ? 1 : random.between(2, 5); lines > 0; --lines) {
      const float height = centre + random.normal((style < 0.3F ? 0.25F : 0.7F) * spread);
      const float tilt = random.normal(0.4F * spread);
      strike(height - tilt, height + tilt);
    }
  } else if (style < 0.7F) {
    strike(centre - 2 * spread, centre + 2 * spread);
    strike(centre + 2 * spread, centre - 2 * spread);
  } else {
    ink::Stroke& zigzag = word.emplace_back();
    const float step = std::max(spread, 1.F) * random.uniform(0.25F, 1.F);
    const float lean = random.normal(spread);
    for (int turn = 0; static_cast<float>(turn - 1) * step < right - left; ++turn) {
      const float side = turn % 2 == 0 ? 1 : -1;
      zigzag.push_back(
          {left + static_cast<float>(turn) * step + side * lean + random.normal(step / 3),
           centre + side * spread * random.uniform(1.2F, 2.5F)});
    }
  }
}

ink::Ink scribble(Random& random) {
  ink::Ink strokes(random.between(1, 2));
  const float width = random.uniform(15, 90);
  const float jerk = random.factor(1, 12);
  for (ink::Stroke& stroke : strokes) {
    cv::Point2f place(random.normal(width / 2), random.normal(10));
    cv::Point2f speed;
    const cv::Point2f pull(random.factor(0.01F, 0.3F), random.factor(0.05F, 0.4F));
    const int steps = random.between(70, 220);
    for (int step = 0; step < steps; ++step) {
      const float home = width * (static_cast<float>(step) / static_cast<float>(steps) - 0.5F);
      speed =
          0.96F * speed + cv::Point2f(random.normal(jerk) - pull.x * (place.x - home * jerk / 2),
                                      random.normal(jerk) - pull.y * place.y);
      place += speed;
      stroke.push_back({place.x, place.y});
    }
  }
  return strokes;
}

}  // namespace penmark::training
