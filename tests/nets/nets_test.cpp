#include <QFile>

#include <gmock/gmock.h>

#include "formats/files.h"
#include "imaging/parallel.h"
#include "jobs/load_engine.h"
#include "nets/boxes.h"
#include "nets/reader_shape.h"
#include "nets/zoom.h"
#include "reading/pen_path.h"
#include "reading/word_reading.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::nets {
namespace {

Box anyBox() {
  const auto any = [](int low, int high) { return static_cast<float>(samples::anyInt(low, high)); };
  return {any(0, 100), any(0, 100), any(5, 60), any(5, 60), BoxClass::kPrinted, any(0, 100)};
}

TEST(Boxes, OffsetsLeadFromOneBoxToTheOther) {
  samples::expectProperty([] {
    const Box from = anyBox();
    const Box to = anyBox();
    RC_ASSERT(overlap(moved(from, offsetsBetween(from, to)), to) > 0.999F);
  });
}

TEST(Boxes, SuppressionKeepsTheBestAndNoTwoThatOverlap) {
  samples::expectProperty([] {
    std::vector<Box> boxes(samples::anyInt(1, 30));
    std::ranges::generate(boxes, anyBox);
    const std::vector<Box> kept = suppress(boxes, 0.3F, 100);
    RC_ASSERT(kept[0].score == std::ranges::max(boxes, {}, &Box::score).score);
    for (const Box& box : kept) {
      RC_ASSERT(std::ranges::count_if(
                    kept, [&](const Box& other) { return overlap(box, other) > 0.3F; }) == 1);
    }
  });
}

TEST(Reader, AWordReadsTheSameAloneAndInABatch) {
  std::vector<reading::Phrase> phrases;
  for (const char* word : {"quick", "a", "jumping"})
    phrases.push_back(reading::phrasesInInk(samples::penText(word), reading::Extent::kWord).at(0));
  const auto together = samples::engine().sweep(phrases);
  for (size_t i = 0; i < phrases.size(); ++i) {
    const auto alone = samples::engine().sweep({&phrases[i], 1}).at(0).probabilities;
    EXPECT_LT((alone - together[i].probabilities).abs().maxCoeff(), 1e-3);
    EXPECT_NEAR(alone.sum(), static_cast<double>(alone.rows()), 0.01);
  }
}

TEST(Reader, HalvesOfAStripGiveWhatTheWholeGives) {
  const Reader reader((jobs::shippedModels() + jobs::kReaderFile).toStdString());
  const cv::Mat1b text =
      reading::phrasesInInk(samples::penText("jumping quickly"), reading::Extent::kWord)
          .at(0)
          .image.ink;
  int halved = 0;
  for (int columns = 9; columns < text.cols; columns += 23) {
    const cv::Mat1b start = text.colRange(0, columns).clone();
    const std::array<std::span<const uint8_t>, 2> lines{
        {{start.data, start.total()}, {text.data, text.total()}}};
    const Reader::Results whole = reader.read(lines);
    const Reader::Results shared = reader.read(lines, [&](size_t count, const auto& work) {
      ++halved;
      imaging::forEachInParallel(count, work);
    });
    for (size_t line = 0; line < lines.size(); ++line) {
      EXPECT_LT(cv::norm(whole.probabilities[line], shared.probabilities[line], cv::NORM_INF),
                1e-3);
      EXPECT_LT(cv::norm(whole.looks[line], shared.looks[line], cv::NORM_INF), 1e-3);
    }
  }
  EXPECT_GT(halved, 5);
}

TEST(Reader, ThreadsThatShareItGetWhatOneThreadGets) {
  const cv::Mat1b word =
      reading::phrasesInInk(samples::penText("quick"), reading::Extent::kWord).at(0).image.ink;
  std::vector<reading::Phrase> lines(12);
  for (size_t i = 0; i < lines.size(); ++i)
    cv::repeat(word, 1, static_cast<int>(1 + i % 3), lines[i].image.ink);
  const auto sweep = [](const reading::Phrase& line) {
    return samples::engine().sweep({&line, 1}).at(0);
  };
  const auto shared = imaging::mapInParallel(lines, sweep);
  for (size_t i = 0; i < lines.size(); ++i)
    EXPECT_TRUE((shared[i].probabilities == sweep(lines[i]).probabilities).all());
}

TEST(PenStrip, StepsLieInTheFramesOfTheirOwnPath) {
  samples::expectProperty([] {
    PenPath path(samples::anyInt(1, 5));
    for (auto& stroke : path) {
      stroke.resize(samples::anyInt(1, 6));
      for (PenPoint& point : stroke)
        point = {static_cast<float>(samples::anyInt(-50, 90)),
                 static_cast<float>(samples::anyInt(-9, 9))};
    }
    PenStrip strip;
    strip.add(path);
    const size_t before = strip.steps().size();
    const FrameRun frames = strip.add(path);
    for (const PenStrip::Step& step : std::span(strip.steps()).subspan(before + kGapFrames)) {
      RC_ASSERT(step.frame >= frames.first && step.frame < frames.first + frames.count);
      RC_ASSERT(
          std::ranges::all_of(step.features, [](float value) { return std::abs(value) < 4; }));
    }
    strip.removeLast();
    RC_ASSERT(strip.steps().size() == before);
  });
}

TEST(PenReader, ReadsAWordTheSameAloneAndBesideOtherViews) {
  const ink::Ink word = samples::penText("garden");
  const lexicon::Frames alone = samples::engine().followPen(word, "garden", 1).at(0);
  EXPECT_EQ(lexicon::keyOf(reading::writtenIn(alone).text), "garden");
  EXPECT_LT(
      (alone.probabilities - samples::engine().followPen(word, "garden", 3).at(0).probabilities)
          .abs()
          .maxCoeff(),
      0.02);
}

TEST(PenReader, DoesNotFollowShading) {
  ink::Ink shading(1);
  for (int turn = 0; turn < 1000; ++turn)
    shading[0].push_back({static_cast<float>(turn % 2 * 90), static_cast<float>(turn % 31)});
  EXPECT_TRUE(samples::engine().followPen(shading, "m", 1).empty());
}

TEST(Zoom, EnlargesCrampedWritingAndKeepsItsLimits) {
  EXPECT_GT(zoomFor(70, "debugger").wide, 1.4F);
  EXPECT_LT(zoomFor(200, "sat").wide, 1.F);
  EXPECT_GT(zoomFor(60, "mow").wide, zoomFor(60, "ill").wide);
  samples::expectProperty([] {
    const Zoom zoom = zoomFor(samples::anyInt(0, 30000), std::string(samples::anyInt(0, 200), 'a'));
    RC_ASSERT(zoom.wide >= 0.8F && zoom.wide <= 1.8F && zoom.tall > 0.8F && zoom.tall < 1.4F);
  });
}

TEST(Reader, AMissingSecondReaderIsNamed) {
  const samples::Scratch scratch;
  for (const char* file : {jobs::kReaderFile, jobs::kRulesFile, jobs::kCalibrationFile})
    QFile::link(jobs::shippedModels() + file, scratch.path() + file);
  const auto engine = jobs::loadEngine(scratch.path(), reading::Method::kSweep);
  EXPECT_THAT(
      samples::failureOf([&] { engine->sweepAgain(cv::Mat1b::zeros(kLineRows, 40), "a", 1); }),
      testing::HasSubstr("second reader's weights are missing"));
}

TEST(WeightFile, DamageIsNamed) {
  const samples::Scratch scratch;
  const QByteArray whole = formats::readFile(jobs::shippedModels() + jobs::kReaderFile, 25);
  for (const QByteArray& bytes :
       {QByteArray("abc"), whole.left(200), whole.chopped(10), QByteArray(5000, 'x')}) {
    const std::string path = scratch.write("broken.safetensors", bytes).toStdString();
    EXPECT_THAT(samples::failureOf([&] { const Reader reader(path); }),
                testing::HasSubstr("broken.safetensors"));
  }
  EXPECT_THAT(samples::failureOf([] {
                const Reader reader((jobs::shippedModels() + jobs::kDetectorFile).toStdString());
              }),
              testing::HasSubstr("another network"));
}

}  // namespace
}  // namespace penmark::nets
