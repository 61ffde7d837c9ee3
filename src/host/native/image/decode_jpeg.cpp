#include <cstdio>
// After cstdio, whose FILE it uses.
#include <jpeglib.h>
// After jpeglib.h.
#include <jerror.h>
#include <libexif/exif-data.h>

#include <array>
#include <csetjmp>
#include <memory>
#include <utility>

#include "host/native/image/decoders.hpp"

namespace glproof::image {
namespace {

/// libjpeg reports an error by a callback that must not return.
class JpegDecoder {
 public:
  JpegDecoder() {
    state_.err = jpeg_std_error(&errors_);
    errors_.error_exit = give_up;
    errors_.emit_message = [](j_common_ptr state, int level) {
      // Cameras pad their files, and misnumber their headers. Any other warning means that pixels were made up.
      const int code = state->err->msg_code;
      if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) give_up(state);
    };
    state_.client_data = this;
    guarded([this] { jpeg_create_decompress(&state_); });
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&state_); }

  Rgba decode(std::string_view bytes) {
    guarded([&] {
      jpeg_mem_src(&state_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&state_, TRUE);
    });
    Rgba image = room_for(state_.image_width, state_.image_height);
    state_.out_color_space = JCS_EXT_RGBA;
    state_.progress = &progress_;
    guarded([&] {
      jpeg_start_decompress(&state_);
      for (int y = image.size.height - 1; y >= 0; --y) {
        JSAMPROW row = &image.at(0, y).r;
        jpeg_read_scanlines(&state_, &row, 1);
      }
      jpeg_finish_decompress(&state_);
    });
    return image;
  }

 private:
  [[noreturn]] static void give_up(j_common_ptr state) {
    auto& self = *static_cast<JpegDecoder*>(state->client_data);
    state->err->format_message(state, self.reason_.data());
    std::longjmp(self.way_out_, 1);
  }

  /// Each scan of a progressive file goes over the whole picture, so a small file with very many would take hours.
  static void limit_scans(j_common_ptr state) {
    constexpr int most_scans = 500;
    auto& self = *static_cast<JpegDecoder*>(state->client_data);
    if (self.state_.input_scan_number <= most_scans) return;
    std::snprintf(self.reason_.data(), self.reason_.size(), "it has more than %d scans", most_scans);
    std::longjmp(self.way_out_, 1);
  }

  /// `calls` must own nothing, since an error jumps out of it.
  void guarded(const auto& calls) {
    if (setjmp(way_out_) != 0) throw unreadable(reason_.data());
    calls();
  }

  jpeg_decompress_struct state_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{.progress_monitor = limit_scans};
  std::jmp_buf way_out_{};
  std::array<char, JMSG_LENGTH_MAX> reason_{};
};

/// Exif's tag 0x112: from 1, upright, to 8.
int orientation_of(std::string_view bytes) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

/// A phone stores what its sensor saw, and says which sides of the picture the first row and the first column are.
Rgba upright(Rgba stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool is_transposed = orientation >= 5;
  const bool columns_reversed = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool rows_reversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const Size from = stored.size, to = is_transposed ? Size{from.height, from.width} : from;
  return reference::generate(to, [&](int x, int y) {
    int column = x, row = to.height - 1 - y;  // Exif counts from the top, and images here from the bottom.
    if (is_transposed) std::swap(column, row);
    return stored.at(columns_reversed ? from.width - 1 - column : column, rows_reversed ? row : from.height - 1 - row);
  });
}

}  // namespace

Rgba decode_jpeg(std::string_view bytes) { return upright(JpegDecoder().decode(bytes), orientation_of(bytes)); }

}  // namespace glproof::image
