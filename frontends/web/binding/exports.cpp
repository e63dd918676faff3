// All that JavaScript sees. It fills one buffer with a command's name, one with its arguments in JSON and one with each
// file, then calls `lexigrid_run`, and reads the answer. The module owns every buffer, so the caller frees nothing.
#include <emscripten/emscripten.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "commands/json_call.hpp"
#include "packed_words.hpp"
#ifdef LEXIGRID_IS_WHOLE
#include "documents/new_unpacker.hpp"
#endif

namespace {

struct WebHost final : lexigrid::commands::JsonHost {
  using JsonHost::JsonHost;

  bool take_words(const lexigrid::BoggleResult& result, const lexigrid::ReportOptions& report) override {
    return words.pack(result, report);
  }

  [[nodiscard]] bool takes_bytes() const override { return true; }

  lexigrid::web::PackedWords words;
#ifdef LEXIGRID_IS_WHOLE
  std::unique_ptr<lexigrid::commands::Unpacker> unpacker() override { return lexigrid::platform::new_unpacker(); }
#endif
};

/// The page's engine has only the commands that the page runs, and the linker leaves the others out.
const std::vector<lexigrid::commands::Command>& offered_commands() {
  using namespace lexigrid::commands;
#ifdef LEXIGRID_IS_WHOLE
  return all_commands();
#else
  static const std::vector commands{boggle_command(), search_command(), check_command(), trace_command(),
                                    roll_command(),   make_command(),   read_command()};
  return commands;
#endif
}

std::vector<std::string> buffers;
std::vector<lexigrid::Cell> path;
std::array<std::string, 4> answer;  // what was written, the reply, and any packed words' text and numbers
lexigrid::commands::Session session;

}  // namespace

extern "C" {

/// WebAssembly has no clock of its own.
[[clang::import_module("lexigrid"), clang::import_name("seconds")]] double lexigrid_seconds();

/// The address is good until the next call.
EMSCRIPTEN_KEEPALIVE char* lexigrid_add_buffer(std::size_t size) { return buffers.emplace_back(size, '\0').data(); }

EMSCRIPTEN_KEEPALIVE void lexigrid_run(std::uint32_t fresh_seed) {
  std::vector<std::string> given = std::exchange(buffers, {});
  WebHost host(fresh_seed, [] { return lexigrid_seconds(); });
  answer = {};
  call_with_json(session,
                 {.command = std::move(given.at(0)),
                  .arguments = std::move(given.at(1)),
                  .files = {std::move_iterator(given.begin() + 2), std::move_iterator(given.end())}},
                 host, offered_commands());
  const std::vector<std::int32_t>& numbers = host.words.numbers;
  answer = {host.take_written(), host.reply(), std::move(host.words.text),
            std::string(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(std::int32_t))};
}

/// Room for a path: each cell's row and column, in 32 bits.
EMSCRIPTEN_KEEPALIVE lexigrid::Cell* lexigrid_path(std::size_t cells) {
  path.resize(cells);
  return path.data();
}

/// Judges that path on the board of the last `trace` command.
EMSCRIPTEN_KEEPALIVE void lexigrid_trace() { answer = {session.last.play.value().trace(path)}; }

/// The address is good until the next call.
EMSCRIPTEN_KEEPALIVE const char* lexigrid_answer(std::size_t part) { return answer.at(part).data(); }
EMSCRIPTEN_KEEPALIVE std::size_t lexigrid_answer_size(std::size_t part) { return answer.at(part).size(); }

}  // extern "C"
