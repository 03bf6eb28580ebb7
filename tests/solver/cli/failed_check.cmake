# Every command must call a failed check a bug of ours, with status 4, even beside bad input.
file(WRITE case.in "1 2 1\nSD\n1 2 1\nS.\n")
file(WRITE case.out "YES\nNO\n")

function(expect pattern)
  execute_process(COMMAND ${command} ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status EQUAL 4 OR NOT output MATCHES "${pattern}" OR NOT errors MATCHES "failed its check.*a bug in Tempter")
    message(SEND_ERROR "tempter ${ARGN} gave status ${status}:\n${output}${errors}")
  endif()
endfunction()

expect("^UNKNOWN\nERROR\n$" case.in)
expect("UNKNOWN, because of a bug" solve case.in)
expect("UNKNOWN, because of a bug" times case.in)
expect([[^{"verdict":"UNKNOWN","error":{"code":"failed_check"]] solve --json case.in)
expect([[,"error":{"code":"failed_check"]] times --json case.in)
expect([["conclusion":"nothing_checked"]] compare --json case.in case.out)
expect("^$" generate)
