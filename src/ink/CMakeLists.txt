penmark_library(ink
  SOURCES features.cpp raster.cpp stroke.cpp upright.cpp
  PUBLIC opencv_core Eigen3::Eigen
  PRIVATE opencv_imgproc)
