#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1 max_success=60");
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // The offscreen platform complains of every window.
  qputenv("QT_LOGGING_RULES", "default.warning=false");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::cout << all.successful_test_count() << " passed, " << all.failed_test_count() << " failed, "
            << all.skipped_test_count() << " skipped\n";
  return status;
}
