// All that a command needs from the world outside. Each front end has a Host of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/pdf_printer.hpp"
#include "commands/picture_codec.hpp"
#include "commands/unpacker.hpp"
#include "language/language.hpp"
#include "lexigrid/report.hpp"
#include "text/messages.hpp"

namespace lexigrid::commands {

/// One page in SVG or PNG.
struct Sheet {
  std::string label;  ///< Tells it from the first, whose label is empty: "key", or a page number.
  std::string bytes;
};

/// A language's words, where the system has them.
struct InstalledList {
  using Expand = std::function<std::string()>;

  std::string stamp;     ///< It changes whenever the list does.
  Expand expand;         ///< Gives the list.
  bool is_whole = true;  ///< False if its Hunspell part is not installed.
};

struct CompiledList {
  Dictionary dictionary;
  Messages notes;
};

/// A file that only grows, and that outlives a kill or a power cut.
class Journal {
 public:
  virtual ~Journal() = default;
  virtual std::string read() = 0;

  /// They are on the disk by the time it returns.
  virtual void append(std::string_view bytes) = 0;
};

/// A file that is written beside the output. It stands only after `commit`.
class SecondFile {
 public:
  virtual ~SecondFile() = default;

  /// All of it. Whatever is likely to fail does so now.
  virtual void write(std::string_view bytes) = 0;
  virtual void commit() = 0;
};

/// The processes that run one command together, numbered from 0.
class Cluster {
 public:
  struct Letter {
    int from = 0;
    std::string text;
  };

  virtual ~Cluster() = default;
  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;

  /// How many are on this machine.
  [[nodiscard]] virtual int local_size() const = 0;

  virtual void send(int to, const std::string& text) = 0;

  /// Nothing, if none comes within a moment.
  virtual std::optional<Letter> receive() = 0;
};

/// What is not pure has a default for a front end without files, threads or a terminal.
class Host {
 public:
  /// Words for a progress line, given the share of the job that is done. It is called from any thread.
  using Progress = std::function<std::string(double done)>;

  using WriteResults = std::function<void(const Sink&)>;

  virtual ~Host() = default;

  /// A note; or a caveat, such as the work limit, that the result also carries.
  virtual void tell(const Message& message) = 0;

  /// Why the call gives no result, or less than was asked for. It may be called more than once.
  virtual void fail(const Message& message) = 0;

  [[nodiscard]] virtual std::string default_format() const = 0;

  /// The call gives a list of results, even if it has only one or none.
  virtual void expect_several() {}

  /// Output begins once the inputs are read. What is written to a `path` stands only after `commit`.
  virtual void begin(const std::string& format, const std::string& path) = 0;
  virtual void write(std::string_view bytes) = 0;
  virtual void commit() {}

  /// In place of `write`, for a host that can keep pages apart. It may also ask for what is on them, in JSON.
  [[nodiscard]] virtual bool takes_sheets() const = 0;
  virtual void write_sheets(const std::vector<Sheet>& sheets, const WriteResults& results) = 0;

  /// In place of `write`, for a host that takes the results of `score` as values; empty for any other.
  virtual std::function<void(const ScoredLine&)> score_taker() { return {}; }

  /// True if the front end has taken these words in a form of its own, so that the JSON is to go without them.
  virtual bool take_words(const BoggleResult& /*result*/, const ReportOptions& /*report*/) { return false; }

  /// The size and colours of the terminal that the output goes to, if it does.
  [[nodiscard]] virtual ReportOptions terminal() const { return {}; }

  /// Nothing, if this front end cannot write PDF.
  virtual std::unique_ptr<PdfPrinter> pdf_printer(const std::string& /*font*/) { return nullptr; }

  /// Nothing, if this front end takes pictures only as pixels.
  virtual std::unique_ptr<PictureCodec> picture_codec() { return nullptr; }

  /// A page, from 1; nothing past the last.
  virtual std::optional<Picture> pdf_page(std::string_view /*pdf*/, int /*page*/) {
    detail::fail({"picture-not-decoded"},
                 "this is a PDF file; draw a page of it, and give its pixels as ImageData does");
  }

  /// Nothing, if this front end takes only plain text.
  virtual std::unique_ptr<Unpacker> unpacker() { return nullptr; }

  /// Throws if there is none.
  std::unique_ptr<Unpacker> required_unpacker() {
    std::unique_ptr<Unpacker> found = unpacker();
    if (!found)
      detail::fail({"no-document-reader", detail::Kind::unmet},
                   "this kind of file cannot be opened here; save it as CSV or plain text");
    return found;
  }

  /// False if `write` takes only text.
  [[nodiscard]] virtual bool takes_bytes() const { return false; }

  /// For one job. While it lives, the user can see progress and, if `can_cancel`, call the job off.
  virtual std::unique_ptr<Runner> runner(std::optional<int> /*threads*/, const Progress& /*progress*/) {
    return std::make_unique<Runner>();
  }
  [[nodiscard]] virtual std::size_t thread_count(std::optional<int> /*threads*/) const { return 1; }
  [[nodiscard]] virtual bool can_cancel() const { return false; }

  /// The memory that a job may plan on, for all its threads. Nothing, if that is not known.
  virtual std::optional<std::size_t> spare_megabytes() { return {}; }

  /// Nothing, without files or without other processes.
  virtual std::unique_ptr<Journal> open_journal(const std::string& /*path*/) { return nullptr; }
  virtual std::unique_ptr<SecondFile> open_second_file(const std::string& /*path*/) { return nullptr; }
  virtual Cluster* cluster() { return nullptr; }

  /// Nothing, without files or if there is none there.
  virtual std::optional<std::string> bytes_at(const std::string& /*path*/) { return {}; }

  [[nodiscard]] virtual bool has_packages() const { return false; }
  virtual std::optional<InstalledList> installed_list(const detail::Language& /*language*/) { return {}; }

  /// What `compile` returns, or what it returned in an earlier run for the same `source` and `settings`.
  virtual CompiledList cached(std::string_view /*source*/, const std::string& /*settings*/, const Folding& /*folding*/,
                              const std::function<CompiledList()>& compile) {
    return compile();
  }

  virtual std::uint32_t fresh_seed() = 0;

  /// Since any fixed moment. It is called from any thread.
  [[nodiscard]] virtual double seconds() const = 0;

  Sink sink() {
    return [this](std::string_view bytes) { write(bytes); };
  }

  void tell_all(const Messages& messages) {
    for (const Message& message : messages) tell(message);
  }
};

}  // namespace lexigrid::commands
