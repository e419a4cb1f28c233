#include "reading/lookalikes.h"

#include <gtest/gtest.h>

#include "tests/support/property.h"

namespace penmark::reading {
namespace {

/// One frame over a blank, a, A, o and a full stop.
Sweep sighting(std::array<float, 5> probabilities, std::array<float, 2> look) {
  using Matrix = lexicon::Frames::Matrix;
  return {{Matrix::Map(probabilities.data(), 1, 5), "aAo."}, Matrix::Map(look.data(), 1, 2)};
}

TEST(Lookalikes, ADoubtfulLetterLeansTowardsThoseThatLookLikeIt) {
  Sweep doubtful = sighting({0, 0.4F, 0, 0.6F, 0}, {1, 0.1F});
  Sweep alike = sighting({0, 1, 0, 0, 0}, {1, 0});
  Sweep unlike = sighting({0, 0, 0, 1, 0}, {0, 1});
  const Lookalikes leaned({&doubtful, &alike, &unlike});
  EXPECT_GT(doubtful.frames.probabilities(0, 1), 0.9F);
}

TEST(Lookalikes, NeitherAPlainLetterNorOneWithoutALikenessIsChanged) {
  Sweep plain = sighting({0, 0.02F, 0, 0.98F, 0}, {1, 0});
  Sweep unique = sighting({0, 0.4F, 0, 0.6F, 0}, {0, 1});
  std::vector<Sweep> others(50, sighting({0, 1, 0, 0, 0}, {1, 0}));
  std::vector<Sweep*> all{&plain, &unique};
  for (Sweep& other : others) all.push_back(&other);
  const Lookalikes leaned(all);
  EXPECT_GT(plain.frames.probabilities(0, 3), 0.5F);
  EXPECT_NEAR(unique.frames.probabilities(0, 3), 0.6F, 1e-3);
}

TEST(Lookalikes, AFurtherSweepLeansOnOtherWordsButNotOnItsOwn) {
  Sweep alike = sighting({0, 1, 0, 0, 0}, {1, 0});
  const Lookalikes page({nullptr, &alike});
  Sweep ofAnother = sighting({0, 0.4F, 0, 0.6F, 0}, {1, 0.1F});
  Sweep ofItself = ofAnother;
  page.lean({1, 1, 9}, ofAnother);
  page.lean({1, 0, 9}, ofItself);
  EXPECT_GT(ofAnother.frames.probabilities(0, 1), 0.9F);
  EXPECT_NEAR(ofItself.frames.probabilities(0, 1), 0.4F, 1e-3);
}

TEST(Lookalikes, TheSweepOfAWiderReaderIsLeftAlone) {
  Sweep alike = sighting({0, 1, 0, 0, 0}, {1, 0});
  Sweep wider = sighting({0, 0.4F, 0, 0.6F, 0}, {});
  wider.looks = lexicon::Frames::Matrix::Ones(1, 4);
  Lookalikes({&alike}).lean({1, 0, 1}, wider);
  EXPECT_EQ(wider.frames.probabilities(0, 1), 0.4F);
}

TEST(Lookalikes, LeaveBlanksPunctuationAndCaseAsTheyWere) {
  samples::expectProperty([] {
    const auto any = [] { return static_cast<float>(samples::anyInt(1, 100)); };
    std::vector<Sweep> sweeps(samples::anyInt(1, 8));
    std::vector<Sweep*> all;
    for (Sweep& sweep : sweeps) {
      sweep = sighting({any(), any(), any(), any(), any()}, {any(), any()});
      sweep.frames.probabilities /= sweep.frames.probabilities.sum();
      all.push_back(&sweep);
    }
    const lexicon::Frames::Matrix before = sweeps[0].frames.probabilities;
    const Lookalikes leaned(all);
    const lexicon::Frames::Matrix& after = sweeps[0].frames.probabilities;
    RC_ASSERT(std::abs(after.sum() - 1) < 1e-4F);
    RC_ASSERT(after(0) == before(0) && after(4) == before(4));
    RC_ASSERT(std::abs(after(1) * before(2) - after(2) * before(1)) < 1e-5F);
  });
}

}  // namespace
}  // namespace penmark::reading
