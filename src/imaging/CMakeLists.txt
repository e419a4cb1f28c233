find_package(PkgConfig REQUIRED)
pkg_check_modules(zxing REQUIRED IMPORTED_TARGET zxing)

penmark_library(imaging
  SOURCES clean_page.cpp components.cpp ink_colour.cpp layout.cpp letter_cuts.cpp levels.cpp
          line_image.cpp
          qr_code.cpp registration.cpp rules.cpp sheet.cpp skew.cpp
  PUBLIC opencv_core opencv_imgproc
  PRIVATE opencv_features2d opencv_calib3d PkgConfig::zxing)
target_compile_definitions(penmark_imaging PRIVATE ZX_USE_UTF8)
