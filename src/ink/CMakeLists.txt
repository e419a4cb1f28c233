penmark_library(ink
  SOURCES raster.cpp stroke.cpp
  PUBLIC opencv_core
  PRIVATE opencv_imgproc)
