penmark_library(store
  SOURCES database.cpp schema.cpp store.cpp
  PUBLIC penmark_reading Qt6::Sql)
