penmark_library(imaging
  SOURCES clean_page.cpp components.cpp layout.cpp levels.cpp line_image.cpp rules.cpp skew.cpp
  PUBLIC opencv_core opencv_imgproc)
