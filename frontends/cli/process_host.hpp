#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "output.hpp"
#include "system_host.hpp"

namespace lexigrid::cli {

/// Gives a command this process's files, terminal, threads and clock.
class ProcessHost final : public platform::WithSystem<commands::Host> {
 public:
  ProcessHost(const std::vector<commands::Option>& options, commands::Cluster* cluster)
      : options_(options), cluster_(cluster) {}

  void tell(const Message& message) override;
  void fail(const Message& message) override { tell(message); }

  [[nodiscard]] std::string default_format() const override { return "text"; }
  void begin(const std::string& format, const std::string& path) override;
  void write(std::string_view bytes) override;
  void commit() override { output_.value().commit(); }

  [[nodiscard]] bool takes_sheets() const override;
  void write_sheets(const std::vector<commands::Sheet>& sheets, const WriteResults& results) override;
  [[nodiscard]] ReportOptions terminal() const override;
  std::unique_ptr<commands::PdfPrinter> pdf_printer(const std::string& font) override;
  std::unique_ptr<commands::PictureCodec> picture_codec() override;
  std::unique_ptr<commands::Unpacker> unpacker() override;
  [[nodiscard]] bool takes_bytes() const override { return true; }

  std::unique_ptr<Runner> runner(std::optional<int> threads, const Progress& progress) override;
  std::unique_ptr<commands::Journal> open_journal(const std::string& path) override;
  std::unique_ptr<commands::SecondFile> open_second_file(const std::string& path) override;
  commands::Cluster* cluster() override { return cluster_; }

 private:
  const std::vector<commands::Option>& options_;
  commands::Cluster* cluster_;
  std::string format_;
  std::string path_;
  std::optional<platform::Output> output_;
};

}  // namespace lexigrid::cli
