penmark_library(imaging
  SOURCES clean_page.cpp components.cpp layout.cpp levels.cpp line_image.cpp rules.cpp
          sheet.cpp skew.cpp
  PUBLIC opencv_core opencv_imgproc)
