#pragma once

#include <fmt/format.h>

#include "support/helpers.hpp"
#include "support/shell.hpp"

namespace lexigrid::testing {

class Program : public ::testing::Test {
 protected:
  void expect_output(const std::string& commands, const std::string& out, int status = 0) const {
    const Outcome outcome = shell(commands);
    EXPECT_EQ(outcome.out, out) << commands << '\n' << outcome.err;
    EXPECT_EQ(outcome.status, status) << commands << '\n' << outcome.err;
  }

  void expect_refusal(const std::string& commands, const std::string& cause, int status = 2) const {
    const Outcome outcome = shell(commands);
    EXPECT_EQ(outcome.status, status) << commands;
    EXPECT_EQ(outcome.out, "") << commands;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << commands;
  }

  Shell shell;
};

}  // namespace lexigrid::testing
