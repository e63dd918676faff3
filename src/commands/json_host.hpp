#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/input.hpp"

namespace lexigrid::commands {

/// How a front end's users spell options: `minLength: 4`, or `min_length=4`.
enum class Spelling : bool { camel_case, snake_case };

/// Gathers all that a call says and writes into the answer that json_call.hpp describes.
class JsonHost : public Host {
 public:
  JsonHost(std::uint32_t fresh_seed, std::function<double()> seconds, Spelling spelling = Spelling::camel_case)
      : fresh_seed_(fresh_seed), seconds_(std::move(seconds)), spelling_(spelling) {}

  void tell(const Message& message) override { notes_.push_back(message); }
  void fail(const Message& message) override;
  [[nodiscard]] std::string default_format() const override { return "json"; }
  void begin(const std::string& format, const std::string& /*path*/) override { format_ = format; }
  void write(std::string_view bytes) override { written_ += bytes; }
  [[nodiscard]] bool takes_sheets() const override { return true; }
  void write_sheets(const std::vector<Sheet>& sheets, const WriteResults& results) override;
  std::uint32_t fresh_seed() override { return fresh_seed_; }
  [[nodiscard]] double seconds() const override { return seconds_(); }

  /// Nothing, without files.
  virtual std::optional<Input> file_at(const std::string& /*path*/) { return {}; }

  /// Files and threads.
  [[nodiscard]] virtual bool has_system() const { return false; }

  [[nodiscard]] std::string spell(std::string_view option) const;
  [[nodiscard]] std::string answer() const;

  /// A PDF or a PNG, which is no part of the answer.
  [[nodiscard]] std::string_view binary() const { return is_binary() ? std::string_view(written_) : ""; }

 private:
  [[nodiscard]] bool is_binary() const { return format_ == "pdf" || format_ == "png"; }
  [[nodiscard]] std::string mention(std::string_view option, std::string_view value) const;
  [[nodiscard]] std::string to_json(Message message) const;

  std::uint32_t fresh_seed_;
  std::function<double()> seconds_;
  Spelling spelling_;
  std::string format_ = "json";
  std::string written_;
  std::vector<std::string> pages_;
  Messages notes_;
  std::optional<Message> error_;
};

}  // namespace lexigrid::commands
