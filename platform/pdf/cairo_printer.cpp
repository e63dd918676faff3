// The PDF module: Pango shapes the text and finds fonts for it, and Cairo embeds them.
#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numbers>
#include <utility>

#include "module_entries.hpp"

namespace lexigrid::platform {
namespace {

template <auto Release>
struct Releaser {
  template <class Object>
  void operator()(Object* object) const {
    Release(object);
  }
};

template <class Object, auto Release = g_object_unref>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

/// Text is shaped once, at this size, and scaled as it is drawn.
constexpr double kShapingSize = 100;

bool is_installed(const std::string& family) {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
  const Owned<void, g_free> list(static_cast<void*>(families));
  return std::any_of(families, families + count, [&](PangoFontFamily* installed) {
    return g_ascii_strcasecmp(pango_font_family_get_name(installed), family.c_str()) == 0;
  });
}

/// The first character that no font could draw, or 0.
gunichar missing_character(PangoLayout* layout) {
  if (pango_layout_get_unknown_glyphs_count(layout) == 0) return 0;
  for (const GSList* run = pango_layout_get_line_readonly(layout, 0)->runs; run != nullptr; run = run->next) {
    const PangoGlyphString& shaped = *static_cast<const PangoGlyphItem*>(run->data)->glyphs;
    for (int i = 0; i < shaped.num_glyphs; ++i) {
      const PangoGlyph glyph = shaped.glyphs[i].glyph;
      if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) return glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
  }
  return 0;
}

std::string advice_for(gunichar missing) {
  const auto package = [&] {
    if (missing >= 0x1F000 && missing < 0x1FB00) return "fonts-noto-color-emoji";
    if (missing >= 0x20000 && missing < 0x40000) return "fonts-hanazono";
    return g_unichar_iswide(missing) != 0 ? "fonts-noto-cjk" : "fonts-noto-core";
  };
  std::array<char, 8> character{};
  g_unichar_to_utf8(missing, character.data());
  const Owned<char, g_free> advice(g_strdup_printf(
      "no installed font has a glyph for \"%s\" (U+%04X); install a font that does (on Debian, try the package %s)",
      character.data(), missing, package()));
  return advice.get();
}

void set_colour(cairo_t* cairo, double ink, std::uint32_t colour = 0) {
  const std::uint32_t shade = Page::shade(ink, colour);
  cairo_set_source_rgb(cairo, (shade >> 16) / 255.0, (shade >> 8 & 255) / 255.0, (shade & 255) / 255.0);
}

void draw(cairo_t* cairo, const Page::Line& line) {
  cairo_set_line_width(cairo, line.pen);
  cairo_move_to(cairo, line.from.x, line.from.y);
  cairo_line_to(cairo, line.to.x, line.to.y);
  cairo_stroke(cairo);
}

void draw(cairo_t* cairo, const Page::Band& band) {
  cairo_save(cairo);
  set_colour(cairo, band.ink);
  cairo_set_line_width(cairo, band.width);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path(cairo);
  for (const Page::Point& point : band.points) cairo_line_to(cairo, point.x, point.y);
  if (band.points.size() == 1) cairo_rel_line_to(cairo, 0.01, 0);  // some readers draw nothing for no length
  cairo_stroke(cairo);
  cairo_restore(cairo);
}

void draw(cairo_t* cairo, const Page::Box& box, bool as_tint) {
  constexpr double kQuarter = std::numbers::pi / 2;
  const double x = box.width / 2 - box.radius;
  const double y = box.height / 2 - box.radius;
  cairo_save(cairo);
  cairo_translate(cairo, box.centre.x, box.centre.y);
  cairo_rotate(cairo, box.degrees / 90 * kQuarter);
  cairo_new_path(cairo);
  cairo_arc(cairo, x, y, box.radius, 0, kQuarter);
  cairo_arc(cairo, -x, y, box.radius, kQuarter, 2 * kQuarter);
  cairo_arc(cairo, -x, -y, box.radius, 2 * kQuarter, 3 * kQuarter);
  cairo_arc(cairo, x, -y, box.radius, 3 * kQuarter, 4 * kQuarter);
  cairo_close_path(cairo);
  cairo_set_line_width(cairo, box.pen);
  if (as_tint) set_colour(cairo, box.tint, box.colour);
  (as_tint ? cairo_fill : cairo_stroke)(cairo);
  cairo_restore(cairo);
}

double width_of(PangoLayout* layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, nullptr);
  return pango_units_to_double(width);
}

void draw(cairo_t* cairo, const Page::Text& text, PangoLayout* layout) {
  const double share_before = text.align == Page::Align::left ? 0 : text.align == Page::Align::centre ? 0.5 : 1;
  cairo_save(cairo);
  set_colour(cairo, text.ink, text.colour);
  cairo_translate(cairo, text.at.x, text.at.y);
  cairo_rotate(cairo, text.degrees * std::numbers::pi / 180);
  cairo_scale(cairo, text.size / kShapingSize, text.size / kShapingSize);
  cairo_move_to(cairo, -share_before * width_of(layout), 0);
  pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
  cairo_restore(cairo);
}

cairo_status_t append_bytes(void* pdf, const unsigned char* bytes, unsigned size) {
  static_cast<std::string*>(pdf)->append(reinterpret_cast<const char*>(bytes), size);
  return CAIRO_STATUS_SUCCESS;
}

class CairoPrinter final : public commands::PdfPrinter {
 public:
  explicit CairoPrinter(std::string font)
      : font_(std::move(font)), context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
  }

  double measure(std::string_view text, bool bold) override { return width_of(shaped(text, bold)) / kShapingSize; }

  std::string fault_in(const std::vector<Page>& pages) override {
    if (!font_.empty() && !is_installed(font_))
      return "the font \"" + font_ +
             "\" is not installed; install it, or choose one of those that `fc-list : family` prints";
    for (const Page& page : pages) {
      for (const Page::Text& text : page.texts) {
        if (const gunichar missing = missing_character(shaped(text.text, text.bold))) return advice_for(missing);
      }
    }
    return {};
  }

  void paint(const Page& page, Picture& picture) override {
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        picture.pixels.data(), CAIRO_FORMAT_RGB24, picture.width, picture.height, 4 * picture.width));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    std::fill(picture.pixels.begin(), picture.pixels.end(), 255);
    cairo_surface_mark_dirty(surface.get());
    cairo_scale(cairo.get(), picture.width / page.width, picture.height / page.height);
    draw_page(cairo.get(), page);
    cairo_surface_flush(surface.get());
    for (std::size_t at = 0; at < picture.pixels.size(); at += 4) {  // Cairo's pixels have blue first
      std::swap(picture.pixels[at], picture.pixels[at + 2]);
      picture.pixels[at + 3] = 255;
    }
  }

  Result print(const std::vector<Page>& pages) override {
    Result result;
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_pdf_surface_create_for_stream(append_bytes, &result.pdf, pages.front().width, pages.front().height));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, pages.front().title.c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "lexigrid");
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");  // a seed gives the same bytes
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    for (const Page& page : pages) {
      draw_page(cairo.get(), page);
      cairo_show_page(cairo.get());
    }
    cairo_surface_finish(surface.get());
    for (const cairo_status_t status : {cairo_status(cairo.get()), cairo_surface_status(surface.get())}) {
      if (status != CAIRO_STATUS_SUCCESS)
        return {.error = std::string("cannot draw the PDF: ") + cairo_status_to_string(status)};
    }
    return result;
  }

 private:
  void draw_page(cairo_t* cairo, const Page& page) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    for (const Page::Band& band : page.bands) draw(cairo, band);
    for (const Page::Box& box : page.boxes) {
      if (box.tint > 0) draw(cairo, box, true);
    }
    for (const Page::Line& line : page.lines) draw(cairo, line);
    for (const Page::Box& box : page.boxes) {
      if (box.pen > 0) draw(cairo, box, false);
    }
    for (const Page::Text& text : page.texts) draw(cairo, text, shaped(text.text, text.bold));
  }

  PangoLayout* shaped(std::string_view text, bool bold) {
    Owned<PangoLayout>& layout = layouts_[{std::string(text), bold}];
    if (layout) return layout.get();

    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family(font.get(), font_.empty() ? "sans-serif" : font_.c_str());
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), kShapingSize * PANGO_SCALE);
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0"));  // a child counts the letters

    layout.reset(pango_layout_new(context_.get()));
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_attributes(layout.get(), attributes.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    return layout.get();
  }

  std::string font_;
  Owned<PangoContext> context_;
  std::map<std::pair<std::string, bool>, Owned<PangoLayout>> layouts_;
};

}  // namespace
}  // namespace lexigrid::platform

lexigrid::commands::PdfPrinter* lexigrid_pdf_printer_for(const char* version, const char* font) {
  return std::string_view(version) == LEXIGRID_VERSION ? new lexigrid::platform::CairoPrinter(font) : nullptr;
}
