#include "process_host.hpp"

#include <atomic>
#include <cstdlib>

#include "console.hpp"
#include "input.hpp"
#include "lexigrid/threads.hpp"
#include "modules.hpp"
#include "sheets.hpp"
#include "signals.hpp"
#include "text/strings.hpp"

namespace lexigrid::cli {
namespace {

/// A job that passes a second shows its progress on a terminal, and Ctrl-C asks it to stop.
class WatchedRunner final : public ThreadRunner {
 public:
  WatchedRunner(int threads, const commands::Host& host, commands::Host::Progress progress)
      : ThreadRunner(threads), host_(host), progress_(std::move(progress)), start_(host.seconds()) {}
  WatchedRunner(const WatchedRunner&) = delete;
  WatchedRunner& operator=(const WatchedRunner&) = delete;
  ~WatchedRunner() override { clear_progress(); }

  bool keep_going(double done) override {
    constexpr double kSecondsBetweenLines = 0.2;
    const double now = host_.seconds() - start_;
    if (double due = next_line_; now >= due && next_line_.compare_exchange_strong(due, now + kSecondsBetweenLines)) {
      show_progress(std::to_string(static_cast<long>(now)) + " s, " +
                    (progress_ ? progress_(done) : std::to_string(static_cast<int>(100 * done)) + "% done"));
    }
    return !CtrlC::pressed();
  }

 private:
  const commands::Host& host_;
  commands::Host::Progress progress_;
  double start_;
  std::atomic<double> next_line_ = 1;
  CtrlC ctrl_c_;
};

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // nothing sets the environment
  return value == nullptr ? "" : value;
}

}  // namespace

void ProcessHost::tell(const Message& message) {
  const auto positional = [this](std::string_view name) -> std::string {
    for (const commands::Option& option : options_) {
      if (option.positional && option.name == name) return option.value_name;
    }
    return {};
  };
  Message told = message;
  told.excerpt.clear();
  if (const std::string name = positional(told.about); !name.empty() && told.source.empty())
    told.source = "the " + detail::ascii_lowercase(name);
  const std::string text = told.to_string([&](std::string_view option, std::string_view value) {
    if (std::string name = positional(option); !name.empty()) return name;
    return "--" + std::string(option) + (value.empty() ? "" : " ") + std::string(value);
  });
  if (const int rank = cluster_ == nullptr ? 0 : cluster_->rank(); rank == 0) {
    print_error(message.is_note() ? "note: " + text : text);
    for (const std::string_view line : detail::split(message.excerpt, "\n"))
      print_plainly(detail::printable(line) + '\n');
  } else if (!message.is_note()) {  // rank 0 has the same notes
    print_error("rank " + std::to_string(rank) + ": " + text);
  }
}

void ProcessHost::begin(const std::string& format, const std::string& path) {
  format_ = format;
  output_.emplace(path_ = path, platform::OutputWatch{was_read, remove_on_signal});
}

void ProcessHost::write(std::string_view bytes) {
  if (output_.value().is_terminal()) clear_progress();
  output_->write(bytes);
}

bool ProcessHost::takes_sheets() const { return detail::ascii_lowercase(path_).ends_with('.' + format_); }

void ProcessHost::write_sheets(const std::vector<commands::Sheet>& sheets, const WriteResults& /*results*/) {
  tell_all(platform::save_sheets(sheets, path_, output_.value()).notes);
}

ReportOptions ProcessHost::terminal() const {
  if (cluster_ != nullptr) return {};  // mpirun gives a rank a terminal, wherever its own output goes
  const TerminalSize size = terminal_size(output_.value().descriptor());
  return {.terminal_columns = size.columns,
          .colour = size.columns > 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb",
          .terminal_rows = size.rows};
}

std::unique_ptr<commands::PdfPrinter> ProcessHost::pdf_printer(const std::string& font) {
  return platform::open_pdf_printer(font, platform::Caller::program);
}

std::unique_ptr<commands::PictureCodec> ProcessHost::picture_codec() {
  return platform::open_picture_codec(platform::Caller::program);
}

std::unique_ptr<commands::Unpacker> ProcessHost::unpacker() {
  return platform::open_unpacker(platform::Caller::program);
}

std::unique_ptr<commands::Journal> ProcessHost::open_journal(const std::string& path) {
  std::unique_ptr<commands::Journal> journal = WithSystem::open_journal(path);
  count_as_read(path);  // so that -o cannot replace it
  return journal;
}

std::unique_ptr<commands::SecondFile> ProcessHost::open_second_file(const std::string& path) {
  platform::refuse_if_one_file(path, path_);
  return std::make_unique<platform::SecondOutput>(path, output_.value().watch());
}

std::unique_ptr<Runner> ProcessHost::runner(std::optional<int> threads, const Progress& progress) {
  return std::make_unique<WatchedRunner>(threads.value_or(0), *this, progress);
}

}  // namespace lexigrid::cli
