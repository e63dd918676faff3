#include <csignal>
#include <exception>
#include <new>

#include "command.hpp"
#include "console.hpp"
#include "output.hpp"

int main(int argc, char** argv) {
  using namespace lexigrid::cli;
  // A failed write then returns an error, which can be explained, and no half-written file is left.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(parse_and_run(argc, argv));
  } catch (const ClosedPipe&) {
    return static_cast<int>(Status::done);
  } catch (const std::bad_alloc&) {
    print_error("out of memory; use a smaller grid or word list, or fewer --threads");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return static_cast<int>(Status::bad_input);
}
