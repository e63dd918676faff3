#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <utility>

#include "binding.hpp"

namespace lexigrid::python {
namespace {

using commands::KeptPlay;
using commands::KeptPuzzles;
using commands::Session;

/// The answer in JSON, and any PDF or PNG.
nb::tuple call(Session& session, commands::JsonRequest request) {
  std::atomic<bool> cancelled = false;
  PythonHost host(cancelled);
  std::string answer;
  run_interruptibly(cancelled, [&] { answer = call_with_json(session, std::move(request), host); });
  const std::string binary(host.binary());
  return nb::make_tuple(answer, nb::bytes(binary.data(), binary.size()));
}

nb::tuple print(const KeptPuzzles& made, std::optional<std::size_t> only, const std::string& arguments) {
  KeptPuzzles chosen{only ? std::vector{made.puzzles.at(*only)} : made.puzzles, made.page};
  if (only) chosen.page.keys_per_page = 1;
  Session session;
  return call(session, {.arguments = arguments, .job = commands::new_print_job(std::move(chosen))});
}

std::string trace(const KeptPlay& play, const std::vector<std::pair<int, int>>& cells) {
  std::vector<Cell> path;
  path.reserve(cells.size());
  for (const auto& [row, col] : cells) path.push_back({row, col});
  return play.trace(path);
}

}  // namespace

void bind_calls(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<KeptPuzzles>(module, "Made").def("print", &print, "only"_a.none(), "arguments"_a);
  nb::class_<KeptPlay>(module, "Play").def("trace", &trace, nb::call_guard<nb::gil_scoped_release>());
  nb::class_<Session>(module, "Session")
      .def(nb::init<>())
      .def("run",
           [](Session& session, const std::string& command, const std::string& arguments,
              const std::vector<nb::bytes>& files) { return call(session, {command, arguments, to_files(files)}); })
      .def("take_made", [](Session& session) { return std::exchange(session.last.made, {}); })
      .def("take_play", [](Session& session) { return std::exchange(session.last.play, {}); });
}

}  // namespace lexigrid::python
