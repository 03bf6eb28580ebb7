# No input makes a path fail its check, so the command is linked again with a solver whose paths all do.
add_executable(failing_tempter failing_solver.cpp $<TARGET_OBJECTS:tempter_cli>)
target_link_libraries(failing_tempter PRIVATE tempter_internal)
add_test(NAME failed_check COMMAND ${CMAKE_COMMAND} -D command=$<TARGET_FILE:failing_tempter> -P
                                   ${CMAKE_CURRENT_SOURCE_DIR}/failed_check.cmake)
