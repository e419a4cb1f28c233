penmark_library(store
  SOURCES backup.cpp class_store.cpp database.cpp keys.cpp pin.cpp practice_store.cpp
          schema.cpp sheet_store.cpp store.cpp
          test_store.cpp values.cpp
  PUBLIC penmark_classroom Qt6::Sql)
