find_package(PkgConfig REQUIRED)
pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif)
pkg_check_modules(xlsx REQUIRED IMPORTED_TARGET xlsxwriter)
find_package(TIFF REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

qt_add_resources(word_files ${PROJECT_SOURCE_DIR}/resources/words.qrc)
penmark_library(formats
  SOURCES dictionary_files.cpp document.cpp files.cpp heic_document.cpp image_document.cpp images.cpp
          inkml.cpp model_files.cpp pdf_document.cpp scowl.cpp table.cpp text.cpp word_list.cpp
          inspection_picture.cpp alto_export.cpp export.cpp json_export.cpp pdf_export.cpp list_text.cpp
          marks_pdf.cpp marks_tables.cpp printing.cpp roster_file.cpp sheet_pdf.cpp verdict_json.cpp
          ${word_files}
  PUBLIC penmark_classroom Qt6::Gui
  PRIVATE Qt6::Pdf PkgConfig::heif PkgConfig::xlsx TIFF::TIFF ${CSV_LIBRARY})
