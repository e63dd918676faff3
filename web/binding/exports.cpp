// All that JavaScript sees. It fills one buffer with a command's name, one with its arguments in JSON and one with each
// file, then calls `lexigrid_run`, which answers in JSON. The module owns every buffer, so the caller frees nothing.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "commands.hpp"

namespace {

std::vector<std::string> buffers;
std::string answer;

/// The fields of a `Reply` as an object, with "error" too if the command failed.
std::string run(std::vector<std::string> inputs, std::uint32_t fresh_seed) {
  lexigrid::web::Reply reply;
  nlohmann::json rest;
  try {
    const std::string command = std::move(inputs.at(0));
    const std::string arguments = std::move(inputs.at(1));
    inputs.erase(inputs.begin(), inputs.begin() + 2);
    lexigrid::web::Request request(arguments, std::move(inputs));
    request.fresh_seed = fresh_seed;
    lexigrid::web::run_command(command, request, reply);
  } catch (const std::exception& error) {
    reply.result = "null";
    rest["error"] = error.what();
  }
  rest["notes"] = reply.notes;
  rest["pages"] = reply.pages;
  rest["words"] = reply.words;
  rest["lengths"] = reply.lengths;
  const std::string fields = rest.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return "{\"result\":" + std::move(reply.result) + ',' + fields.substr(1);
}

}  // namespace

extern "C" {

/// The address is good until the next call.
EMSCRIPTEN_KEEPALIVE char* lexigrid_add_buffer(std::size_t size) { return buffers.emplace_back(size, '\0').data(); }

/// The answer is good until the next call.
EMSCRIPTEN_KEEPALIVE const char* lexigrid_run(std::uint32_t fresh_seed) {
  answer = run(std::exchange(buffers, {}), fresh_seed);
  return answer.data();
}

EMSCRIPTEN_KEEPALIVE std::size_t lexigrid_answer_size() { return answer.size(); }

}  // extern "C"
