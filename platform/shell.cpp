#include "shell.hpp"

#include <array>
#include <cstdio>

#include "text/strings.hpp"

namespace lexigrid::platform {

/// The status comes as a last line, since a process that ignores SIGCHLD is given no child's.
ShellOutcome run_in_shell(const std::string& command) {
  const std::string done = "-- done ";
  FILE* const pipe = popen(("exec 2>/dev/null </dev/null; " + command + "; printf %s \"" + done + "$?\"").c_str(), "r");
  if (pipe == nullptr) return {};
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (feof(pipe) == 0 && ferror(pipe) == 0)
    bytes.append(buffer.data(), fread(buffer.data(), 1, buffer.size(), pipe));
  pclose(pipe);
  const std::size_t end = bytes.rfind(done);
  if (end == std::string::npos) return {};
  const auto status =
      static_cast<int>(detail::to_number(std::string_view(bytes).substr(end + done.size())).value_or(-1));
  bytes.resize(end);
  return {status, std::move(bytes)};
}

}  // namespace lexigrid::platform
