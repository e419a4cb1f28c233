add_executable(penmark main.cpp read_command.cpp)
target_link_libraries(penmark PRIVATE penmark_jobs penmark_ui)
