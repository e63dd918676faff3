#include "commands/settings/shape.hpp"

#include "text/strings.hpp"

namespace lexigrid::commands {

void ShapeSetting::declare(Options& options) {
  Option& shape = options.input(Option::Type::file, "shape", "FILE",
                                detail::join(shape_names()) + ", a picture, or a drawing in lines of X and .", shape_);
  shape.choices = shape_names();
  shape.names = Option::Names::a_choice_or_a_file;
}

std::string ShapeSetting::load(const TextSettings& text, Host& host) {
  if (!shape_) return {};
  if (const std::optional<Picture> picture = shape_->take_picture(host))
    return shape_->read(host, [&](std::string_view /*bytes*/, Messages* /*notes*/) { return silhouette_of(*picture); });
  Input& shape = shape_->unpack(text, Input::Rank::beside, host);
  return shape.read(host, [&](const std::string& bytes, Messages* notes) {
    return shape.is_file() ? decode_text(bytes, shape.encoding(text.encoding), notes) + '\n' : bytes;
  });
}

}  // namespace lexigrid::commands
