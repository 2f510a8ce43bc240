/* The baseline for a photograph: libjpeg into grey, and AprilTag with its own default settings. */

#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>
#include <stdio.h>

#include <jpeglib.h>

int main(int argc, char **argv)
{
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL)
    return 2;
  struct jpeg_error_mgr errors;
  struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
  jpeg_create_decompress(&jpeg);
  jpeg_stdio_src(&jpeg, file);
  jpeg_read_header(&jpeg, TRUE);
  jpeg.out_color_space = JCS_GRAYSCALE;
  jpeg_start_decompress(&jpeg);
  const int width = (int)jpeg.output_width;
  image_u8_t grey = {width, (int)jpeg.output_height, width,
                     malloc((size_t)width * jpeg.output_height)};
  while (jpeg.output_scanline < jpeg.output_height) {
    JSAMPROW row = grey.buf + (size_t)width * jpeg.output_scanline;
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  fclose(file);

  apriltag_detector_t *detector = apriltag_detector_create();
  apriltag_detector_add_family(detector, tag36h11_create());
  printf("%d tags\n", zarray_size(apriltag_detector_detect(detector, &grey)));
  return 0;
}
