#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <utility>

#include "binding.hpp"
#include "sheets.hpp"

namespace lexigrid::python {
namespace {

using commands::KeptPlay;
using commands::KeptPuzzles;
using commands::Session;

/// Writes pages to files as the program does: whole or not at all, and over no file that was not named.
class SavingHost final : public PythonHost {
 public:
  SavingHost(const std::atomic<bool>& cancelled, std::string path) : PythonHost(cancelled), files_{std::move(path)} {}

  void begin(const std::string& /*format*/, const std::string& /*path*/) override { output_.emplace(files_.front()); }
  void write(std::string_view bytes) override { output_.value().write(bytes); }
  void commit() override { output_.value().commit(); }

  void write_sheets(const std::vector<commands::Sheet>& sheets, const WriteResults& /*results*/) override {
    const platform::SavedSheets saved = platform::save_sheets(sheets, files_.front(), output_.value());
    files_.insert(files_.end(), saved.others.begin(), saved.others.end());
  }

  std::unique_ptr<commands::SecondFile> open_second_file(const std::string& path) override {
    platform::refuse_if_one_file(path, files_.front());
    files_.push_back(path);
    return PythonHost::open_second_file(path);
  }

  [[nodiscard]] nb::list files() const {
    nb::list names;
    for (const std::string& file : files_) names.append(nb::bytes(file.data(), file.size()));
    return names;
  }

 private:
  std::vector<std::string> files_;
  std::optional<platform::Output> output_;
};

nb::tuple call(Session& session, commands::JsonRequest request) {
  const InCall in_call;
  std::atomic<bool> cancelled = false;
  PythonHost host(cancelled);
  run_interruptibly(cancelled, [&] { call_with_json(session, std::move(request), host); });
  const std::string written = host.take_written();
  return nb::make_tuple(host.reply(), nb::bytes(written.data(), written.size()));
}

commands::JsonRequest printing(const KeptPuzzles& made, std::optional<std::size_t> only, const std::string& arguments,
                               const std::vector<nb::bytes>& files) {
  KeptPuzzles chosen{only ? std::vector{made.puzzles.at(*only)} : made.puzzles, made.page};
  if (only) chosen.page.keys_per_page = 1;
  return {.arguments = arguments, .files = to_files(files), .job = commands::new_print_job(std::move(chosen))};
}

nb::tuple print(const KeptPuzzles& made, std::optional<std::size_t> only, const std::string& arguments,
                const std::vector<nb::bytes>& files) {
  Session session;
  return call(session, printing(made, only, arguments, files));
}

/// The reply, and the files' names.
nb::tuple save(const KeptPuzzles& made, std::optional<std::size_t> only, const std::string& arguments,
               const std::vector<nb::bytes>& files, const nb::bytes& path) {
  const InCall in_call;
  std::atomic<bool> cancelled = false;
  SavingHost host(cancelled, {path.c_str(), path.size()});
  Session session;
  commands::JsonRequest request = printing(made, only, arguments, files);
  run_interruptibly(cancelled, [&] { call_with_json(session, std::move(request), host); });
  return nb::make_tuple(host.reply(), host.files());
}

std::string trace(const KeptPlay& play, const std::vector<std::pair<int, int>>& cells) {
  const InCall in_call;
  const nb::gil_scoped_release released;
  std::vector<Cell> path;
  path.reserve(cells.size());
  for (const auto& [row, col] : cells) path.push_back({row, col});
  return play.trace(path);
}

}  // namespace

void bind_calls(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<KeptPuzzles>(module, "Made")
      .def("print", &print, "only"_a.none(), "arguments"_a, "files"_a)
      .def("save", &save, "only"_a.none(), "arguments"_a, "files"_a, "path"_a);
  nb::class_<KeptPlay>(module, "Play").def("trace", &trace);
  nb::class_<Session>(module, "Session")
      .def(nb::init<>())
      .def("run",
           [](Session& session, const std::string& command, const std::string& arguments,
              const std::vector<nb::bytes>& files) { return call(session, {command, arguments, to_files(files)}); })
      .def("take_made", [](Session& session) { return std::exchange(session.last.made, {}); })
      .def("take_play", [](Session& session) { return std::exchange(session.last.play, {}); });
}

}  // namespace lexigrid::python
