qt_add_resources(window_files ${PROJECT_SOURCE_DIR}/resources/window.qrc)
penmark_library(ui
  SOURCES actions.cpp candidate_list.cpp canvas.cpp icons.cpp launch.cpp main_window.cpp
          page_editor.cpp page_list.cpp page_view.cpp pen_input.cpp review_panel.cpp scan_library.cpp
          scans_view.cpp
          task_bar.cpp text_pane.cpp theme.cpp word_list_dialog.cpp workspace.cpp write_view.cpp
          ${window_files}
  PUBLIC penmark_jobs Qt6::Widgets
  PRIVATE Qt6::Svg)
target_include_directories(penmark_ui PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(penmark_ui PROPERTIES AUTOMOC ON)
# Its time is spent in Qt, so more optimisation would only slow the build.
target_compile_options(penmark_ui PRIVATE -O1)
