qt_add_resources(window_files ${PROJECT_SOURCE_DIR}/resources/window.qrc)
set(common actions.cpp application.cpp chart.cpp icons.cpp key_dialog.cpp launch.cpp list_dialog.cpp
    main_window.cpp manual.cpp problem_banner.cpp questions.cpp school.cpp table.cpp task_bar.cpp
    theme.cpp word_list_dialog.cpp workspace.cpp)
set(reading candidate_list.cpp canvas.cpp ink_painting.cpp ink_surface.cpp inspector.cpp
    page_editor.cpp
    page_list.cpp page_view.cpp pen_input.cpp pen_tools.cpp review_panel.cpp scan_library.cpp
    scans_view.cpp text_pane.cpp write_view.cpp)
set(marking class_dialog.cpp class_view.cpp fields_dialog.cpp names_page.cpp open_test.cpp
    page_dialog.cpp results_page.cpp review_grid.cpp review_page.cpp test_dialog.cpp tests_view.cpp)
list(TRANSFORM marking PREPEND marking/)
set(practice answer_box.cpp attempts_page.cpp home_page.cpp ink_replay.cpp letter_feedback.cpp
    practice_list_dialog.cpp practice_view.cpp progress_charts.cpp pupil_window.cpp round_page.cpp
    stroke_details.cpp summary_page.cpp voice.cpp)
list(TRANSFORM practice PREPEND practice/)

penmark_library(ui
  SOURCES ${common} ${reading} ${marking} ${practice} ${window_files}
  PUBLIC penmark_jobs Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg Qt6::TextToSpeech)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(penmark_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${manual} ${PROJECT_SOURCE_DIR}/models/README.md)
foreach(group common reading marking practice)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_include_directories(penmark_ui PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(penmark_ui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
# Its time is spent in Qt, so more optimisation would only slow the build.
target_compile_options(penmark_ui PRIVATE -O1)
