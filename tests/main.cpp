#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char **argv) {
    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    const testing::UnitTest &all = *testing::UnitTest::GetInstance();
    std::cout << all.successful_test_count() << " passed, " << all.failed_test_count()
              << " failed\n";
    return status;
}
