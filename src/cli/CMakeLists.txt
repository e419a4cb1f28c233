add_executable(penmark check_command.cpp command.cpp main.cpp mark_command.cpp read_command.cpp
                       sheet_command.cpp)
target_link_libraries(penmark PRIVATE penmark_jobs penmark_ui)
