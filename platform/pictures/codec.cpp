// PNG through libspng and WebP through libwebp; and the module's entry.
#include <spng.h>
#include <webp/decode.h>

#include <memory>

#include "module_entries.hpp"
#include "pictures/decoding.hpp"
#include "pictures/orientation.hpp"

namespace lexigrid::platform {
namespace {

using Spng = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Decoded decode_png(std::string_view bytes) {
  constexpr std::size_t kMostMetadata = 64 << 20;
  const Spng png(spng_ctx_new(0), spng_ctx_free);
  spng_set_chunk_limits(png.get(), kMostMetadata, kMostMetadata);
  spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
  spng_ihdr header{};
  if (const int error = spng_get_ihdr(png.get(), &header)) return {.error = spng_strerror(error)};
  Picture picture{static_cast<int>(header.width), static_cast<int>(header.height)};
  if (!make_room(picture)) return {picture};
  if (const int error =
          spng_decode_image(png.get(), picture.pixels.data(), picture.pixels.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
    return {.error = spng_strerror(error)};
  if (spng_exif exif{}; spng_get_exif(png.get(), &exif) == 0)
    turn_as_exif_says(picture, std::string("Exif\0\0", 6).append(exif.data, exif.length));
  return {std::move(picture)};
}

Decoded decode_webp(std::string_view bytes) {
  Picture picture;
  if (WebPGetInfo(data_of(bytes), bytes.size(), &picture.width, &picture.height) == 0)
    return {.error = "its header is bad"};
  if (make_room(picture) && WebPDecodeRGBAInto(data_of(bytes), bytes.size(), picture.pixels.data(),
                                               picture.pixels.size(), 4 * picture.width) == nullptr)
    return {.error = "it is incomplete, or animated"};
  return {std::move(picture)};
}

class Codec final : public commands::PictureCodec {
 public:
  Decoded decode(std::string_view bytes, detail::PictureFormat format) override {
    using enum detail::PictureFormat;
    return format == jpeg ? decode_jpeg(bytes) : format == png ? decode_png(bytes) : decode_webp(bytes);
  }

  Encoded to_png(const Picture& picture, int dots_per_inch) override {
    const Spng png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{static_cast<std::uint32_t>(picture.width), static_cast<std::uint32_t>(picture.height), 8,
                     SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_ihdr(png.get(), &header);
    spng_set_option(png.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL,
                    dots_per_inch == 0 ? 1 : 4);  // a photo gains little from more
    spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    const auto dots_per_metre = static_cast<std::uint32_t>(dots_per_inch * 10'000 / 254);
    if (spng_phys scale{dots_per_metre, dots_per_metre, 1}; dots_per_inch != 0) spng_set_phys(png.get(), &scale);
    int error =
        spng_encode_image(png.get(), picture.pixels.data(), picture.pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    if (error != 0) return {.error = spng_strerror(error)};
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(png.get(), &size, &error), std::free);
    return {{static_cast<const char*>(file.get()), size}};
  }
};

}  // namespace
}  // namespace lexigrid::platform

lexigrid::commands::PictureCodec* lexigrid_picture_codec_for(const char* version) {
  return std::string_view(version) == LEXIGRID_VERSION ? new lexigrid::platform::Codec : nullptr;
}
