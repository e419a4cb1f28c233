#include "fitting/fit.h"

#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "fitting/average.h"
#include "fitting/commands.h"
#include "fitting/pen_samples.h"
#include "fitting/strips.h"
#include "fitting/tiles.h"
#include "imaging/letter_cuts.h"
#include "ink/raster.h"
#include "jobs/load_engine.h"
#include "reading/pen_path.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::fitting {
namespace {

PackedImage packed(const cv::Mat1b& ink) {
  return PackedImage::pack({ink.data, ink.total()}, ink.rows);
}

Pack wordPack() {
  Pack pack;
  for (const char* word : {"cat", "hello", "zebra"}) {
    pack.samples.push_back(
        {word,
         packed(imaging::normaliseLine(ink::rasterise(samples::penText(word)).grey, kPackedLineRows)
                    .ink)});
  }
  return pack;
}

Sample pageWithABlot() {
  cv::Mat1b page = cv::Mat1b::zeros(200, 200);
  page({80, 90, 40, 16}) = 255;
  return {labelOf({{80, 90, 40, 16, nets::BoxClass::kHandwritten}}), packed(page)};
}

TEST(PackedImage, KeepsSixteenLevels) {
  samples::expectProperty([] {
    std::vector<uint8_t> pixels(size_t{3} * samples::anyInt(1, 400));
    for (int marks = samples::anyInt(0, 30); marks > 0; --marks)
      pixels[samples::anyInt(0, static_cast<int>(pixels.size()))] = samples::anyInt(0, 256);
    RC_ASSERT(std::ranges::equal(PackedImage::pack(pixels, 3).unpack(), pixels,
                                 [](float level, uint8_t pixel) {
                                   return std::abs(level * 255 - static_cast<float>(pixel)) < 9;
                                 }));
  });
}

TEST(PackFile, ComesBackWholeOrIsRefused) {
  const samples::Scratch scratch;
  const std::string path = scratch.path("a.lines").toStdString();
  writePack(path, wordPack());
  EXPECT_EQ(readPack(path).samples.at(2).image.runs, wordPack().samples[2].image.runs);
  scratch.write("a.lines", scratch.read("a.lines").chopped(5));
  EXPECT_THAT(samples::failureOf([&] { readPack(path); }), testing::HasSubstr("not a whole pack"));
}

TEST(Strips, PiecesKeepTheirDistanceAndHaveRoomForTheirLabels) {
  Random random{1};
  int next = 0;
  const Strip strip = StripMaker({wordPack()}, {}).make(320, random);
  EXPECT_GT(strip.pieces.size(), 5U);
  for (const Strip::Piece& piece : strip.pieces) {
    EXPECT_GE(piece.firstFrame, next + nets::kGapFrames);
    EXPECT_GT(piece.frames, std::ssize(piece.label));
    next = piece.firstFrame + piece.frames;
  }
}

TEST(Mix, NamedPacksHaveTheirOwnDistortionAndLanguage) {
  std::vector<Pack> packs{wordPack(), wordPack()};
  std::tie(packs[0].name, packs[1].name) = std::pair{"children", "french-words"};
  FitOptions options;
  options.distortion = 0.25;
  options.distortions = {{"child", 0.75}};
  options.foreign = {"french"};
  const Mix mix(packs, options);
  Random random{1};
  std::set<std::tuple<std::string, float, bool>> drawn;
  for (int draw = 0; draw < 30; ++draw) {
    const auto& [pack, distortion, foreign] = mix.draw(random);
    drawn.emplace(pack.name, distortion, foreign);
  }
  EXPECT_EQ(drawn, (decltype(drawn){{"children", 0.75F, false}, {"french-words", 0.25F, true}}));
}

TEST(PenSamples, ComeBackFromTheirPackAndSurviveAnyVariation) {
  const nets::PenPath path = reading::pathOf(samples::penText("jinx it"));
  const nets::PenPath back = unpackPath(packPath(path));
  EXPECT_TRUE(std::ranges::equal(path, back, [](const auto& one, const auto& other) {
    return std::ranges::equal(one, other, [](nets::PenPoint from, nets::PenPoint to) {
      return std::hypot(from.x - to.x, from.y - to.y) < 0.1F;
    });
  }));
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Random random{seed};
    const nets::PenPath varied = varyPath(path, 1, random);
    EXPECT_GE(varied.size(), path.size());
    EXPECT_THAT(varied, testing::Each(testing::Not(testing::IsEmpty())));
  }
}

TEST(Tiles, BoxesFollowTheirInk) {
  for (uint64_t seed = 0; seed < 10; ++seed) {
    Random random{seed};
    Tile tile = cutTile(pageWithABlot(), 320, random);
    cv::Mat1b ink = cv::Mat1f(320, 320, tile.raster.pixels.data()) > 0.3;
    const cv::Moments moments = cv::moments(ink);
    const nets::Box& word = tile.words.at(0);
    EXPECT_NEAR(moments.m10 / moments.m00 + 0.5, word.x + word.width / 2, 1);
    EXPECT_NEAR(moments.m01 / moments.m00 + 0.5, word.y + word.height / 2, 1);
  }
}

class Fit : public testing::Test {
 protected:
  FitOptions options(const QString& output, int64_t steps) const {
    return {.packs = scratch.path().toStdString(),
            .output = scratch.path(output).toStdString(),
            .start = {},
            .steps = steps,
            .batch = 1,
            .threads = 1};
  }
  void SetUp() override {
    writePack(scratch.path("a.lines").toStdString(), wordPack());
    writePack(scratch.path("a.pages").toStdString(), {1, true, {pageWithABlot()}});
  }

  samples::Scratch scratch;
  std::ostringstream log;
};

TEST_F(Fit, TheReaderLearns) {
  const double first = fitReader(options("one", 1), log);
  EXPECT_LT(fitReader(options("many", 40), log), first * 0.7);
  EXPECT_THAT(log.str(), testing::HasSubstr("min left"));
}

TEST_F(Fit, ThePenReaderLearns) {
  Pack pack;
  for (const char* word : {"cat", "hello", "zebra"})
    pack.samples.push_back({word, packPath(reading::pathOf(samples::penText(word)))});
  writePack(scratch.path("a.paths").toStdString(), pack);
  const double first = fitPen(options("one", 1), log);
  EXPECT_LT(fitPen(options("many", 40), log), first * 0.7);
  EXPECT_NO_THROW(nets::PenReader{options("many", 40).output});
}

TEST_F(Fit, WeightsTrainedWithAHintAreReadAndAveragedWithoutIt) {
  FitOptions hinted = options("hinted", 2);
  hinted.foreign = {"a"};
  fitReader(hinted, log);
  fitReader(options("plain", 2), log);
  EXPECT_GT(scratch.read("hinted").size(), scratch.read("plain").size());
  const std::filesystem::path mean = scratch.path("mean").toStdString();
  averageWeights({hinted.output, options("plain", 2).output}, mean);
  EXPECT_NO_THROW(nets::Reader{hinted.output});
  EXPECT_NO_THROW(nets::Reader{mean});
}

TEST_F(Fit, AWideReaderCanBeReadWithAndCanTeachANarrowOne) {
  FitOptions wide = options("wide", 1);
  wide.readerWidth = 48;
  fitReader(wide, log);
  const std::vector<uint8_t> line(size_t{nets::kLineRows} * nets::kColumnsPerFrame, 255);
  const std::array<std::span<const uint8_t>, 1> lines{line};
  EXPECT_EQ(nets::Reader(wide.output).read(lines).looks.at(0).size(), 8U * 48);

  FitOptions taught = options("taught", 1);
  taught.teacher = wide.output;
  EXPECT_NE(fitReader(taught, log), fitReader(options("alone", 1), log));
  EXPECT_EQ(scratch.read("taught").size(), scratch.read("alone").size());
}

TEST_F(Fit, AReaderHasLessToLearnFromItselfThanFromAStranger) {
  const auto shipped =
      std::filesystem::path((jobs::shippedModels() + jobs::kReaderFile).toStdString());
  fitReader(options("stranger", 1), log);
  const auto lossUnder = [&](const std::filesystem::path& teacher, const QString& output) {
    FitOptions taught = options(output, 1);
    taught.start = shipped;
    taught.teacher = teacher;
    return fitReader(taught, log);
  };
  const double alone = lossUnder({}, "alone");
  const double own = lossUnder(shipped, "own");
  EXPECT_GT(own, alone);
  EXPECT_LT(own - alone, (lossUnder(options("stranger", 1).output, "other") - alone) / 2);
}

TEST_F(Fit, PacksAreWeighedByName) {
  Pack other = wordPack();
  for (Sample& sample : other.samples) sample.label = "z";
  const double alone = fitReader(options("alone", 1), log);
  writePack(scratch.path("other.lines").toStdString(), other);
  FitOptions weighed = options("weighed", 1);
  weighed.emphasis = {{"oth", 1e-9F}};
  EXPECT_NEAR(fitReader(weighed, log), alone, 0.3 * alone);
  EXPECT_GT(fitReader(options("mixed", 1), log), 1.3 * alone);
  weighed.emphasis = {{"nothing", 2}};
  EXPECT_THAT(samples::failureOf([&] { fitReader(weighed, log); }),
              testing::HasSubstr("\"nothing\""));
}

TEST_F(Fit, ADistortionOverOneIsRefusedBeforeTraining) {
  CLI::App app;
  addFitCommands(app);
  EXPECT_THAT(samples::failureOf([&] { app.parse("fit . -o never --distort children=9"); }),
              testing::HasSubstr("children=9 is over the limit of 1"));
}

TEST_F(Fit, AnAverageLiesBetweenItsWeights) {
  const FitOptions one = options("one", 1);
  FitOptions other = options("other", 1);
  other.seed = 2;
  fitReader(one, log);
  fitReader(other, log);
  const std::filesystem::path mean = scratch.path("mean").toStdString();
  averageWeights({one.output, other.output, other.output}, mean);
  const auto kernels = [](const std::filesystem::path& path) {
    return cv::Mat1f(nets::Reader(path).firstKernels().weights, true);
  };
  const double whole = cv::norm(kernels(one.output), kernels(other.output));
  EXPECT_NEAR(cv::norm(kernels(one.output), kernels(mean)) / whole, 2.0 / 3, 0.01);
  EXPECT_THAT(
      samples::failureOf([&] {
        averageWeights({mean, (jobs::shippedModels() + jobs::kLettersFile).toStdString()}, mean);
      }),
      testing::HasSubstr("another network"));
}

TEST_F(Fit, AResumedRunEndsLikeAnUnbrokenOne) {
  const auto run = [&](const QString& output, double dropout, double minutes) {
    FitOptions chosen = options(output, 3);
    chosen.dropout = dropout;
    chosen.minutes = minutes;
    fitReader(chosen, log);
    return scratch.read(output);
  };
  const QByteArray unbroken = run("unbroken", 0.1, 10);
  EXPECT_TRUE(run("resumed", 0.1, 1e-9) != unbroken);
  EXPECT_TRUE(run("resumed", 0.1, 10) == unbroken);
  EXPECT_TRUE(run("without dropout", 0, 10) != unbroken);
}

TEST_F(Fit, TheDetectorTrainsAndRunsAtFullWidth) {
  FitOptions full = options("full", 1);
  full.detectorWidth = 64;
  EXPECT_GT(fitDetector(full, log), 0);
  // VGG-16's convolutions alone have 14.7 million weights, of two bytes each.
  EXPECT_GT(scratch.read("full").size(), 29'400'000);
  EXPECT_TRUE(nets::Detector(full.output).find(std::vector<uint8_t>(size_t{64} * 64), 64).empty());
}

TEST_F(Fit, ExpectedErrorsAddToTheLossAndStillLetItLearn) {
  FitOptions discriminative = options("first", 1);
  discriminative.errorWeight = 1;
  const double first = fitReader(discriminative, log);
  EXPECT_GT(first, fitReader(options("plain", 1), log));
  std::tie(discriminative.output, discriminative.steps) =
      std::pair{scratch.path("many").toStdString(), 40};
  EXPECT_LT(fitReader(discriminative, log), first * 0.7);
}

TEST_F(Fit, TheLetterClassifierLearns) {
  Pack pack;
  for (const char* letter : {"a", "x", "7"})
    pack.samples.push_back(
        {letter, packed(imaging::centredLetter(
                     255 - ink::rasterise(samples::penText(letter), 5).grey, nets::kLetterSide))});
  writePack(scratch.path("a.letters").toStdString(), pack);
  const double first = fitLetters(options("one", 1), log);
  EXPECT_LT(fitLetters(options("many", 150), log), first * 0.7);
}

}  // namespace
}  // namespace penmark::fitting
