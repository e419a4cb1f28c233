penmark_library(classroom
  SOURCES answer_page.cpp assignment.cpp attempt.cpp attention.cpp form.cpp judgement.cpp key.cpp letters.cpp
          letter_boxes.cpp list_entries.cpp list_matching.cpp list_page.cpp marker.cpp names.cpp own_sheet.cpp
          progress.cpp results.cpp review.cpp round.cpp sheet.cpp test.cpp writing.cpp
  PUBLIC penmark_reading
  PRIVATE opencv_calib3d)
