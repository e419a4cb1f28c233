penmark_library(ink
  SOURCES raster.cpp stroke.cpp
  PUBLIC Eigen3::Eigen opencv_core
  PRIVATE opencv_imgproc)
