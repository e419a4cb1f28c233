#include "formats/inkml.h"

#include <gmock/gmock.h>

#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::formats {
namespace {

ink::Ink parseBody(const QByteArray& body) {
  return parseInkMl("<ink xmlns='http://www.w3.org/2003/InkML'>" + body + "</ink>");
}

TEST(InkMl, WhatIsSavedOpensExactly) {
  samples::expectProperty([] {
    const auto any = [](int low, int high) {
      return static_cast<float>(samples::anyInt(low, high)) / 997;
    };
    ink::Ink strokes(samples::anyInt(0, 4));
    for (ink::Stroke& stroke : strokes) {
      for (int points = samples::anyInt(1, 5); points > 0; --points)
        stroke.push_back({any(-9'000'000, 9'000'000), any(-99, 99), any(0, 998)});
    }
    RC_ASSERT(parseInkMl(toInkMl(strokes)) == strokes);
  });
}

TEST(InkMl, DifferencesAreAddedUp) {
  EXPECT_EQ(parseBody("<trace>10 20,'2'-1,\"1\"0,0-1,* *, !5 !6</trace>"),
            (ink::Ink{{{10, 20}, {12, 19}, {15, 18}, {18, 16}, {21, 13}, {5, 6}}}));
}

TEST(InkMl, ChannelsFollowTheContext) {
  EXPECT_EQ(parseBody("<definitions><context xml:id='pen'><inkSource><traceFormat><channel "
                      "name='T'/><channel name='Y' orientation='-ve'/>"
                      "<channel name='X'/><channel name='F' "
                      "max='1000'/></traceFormat></inkSource></context></definitions>"
                      "<traceGroup contextRef='#pen'><trace>99 2 1 250</trace><trace "
                      "type='penUp'>0 0 0 0</trace></traceGroup><trace>7 8 9,\n</trace>"),
            (ink::Ink{{{1, -2, 0.25F}}, {{7, 8}}}));
}

TEST(InkMl, FaultsAreNamed) {
  for (const char* point : {"1", "1 x", "nan 2", "1e30 2"}) {
    EXPECT_THAT(samples::failureOf([&] { parseBody(QByteArray("<trace>") + point + "</trace>"); }),
                testing::HasSubstr("not an x and a y"));
  }
  EXPECT_THAT(samples::failureOf([] { parseInkMl("<ink><trace>1 2, 3"); }),
              testing::HasSubstr("cut short"));
  EXPECT_THAT(samples::failureOf([] { parseInkMl("<svg/>"); }), testing::HasSubstr("not InkML"));
}

}  // namespace
}  // namespace penmark::formats
