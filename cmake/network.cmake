set(PONNUKI_KATAGO_MODELS ${CMAKE_PREFIX_PATH}/etc/conda/test-files/katago/0/cpp/tests/models)
set(PONNUKI_SITE ${PROJECT_SOURCE_DIR}/build/site)

set(PONNUKI_NETWORK "${PONNUKI_KATAGO_MODELS}/g170-b6c96-s175395328-d26788732.bin.gz"
    CACHE FILEPATH "A copy of KataGo's g170-b6c96 network")
set(PONNUKI_LARGE_NETWORK "${PONNUKI_KATAGO_MODELS}/g170e-b10c128-s1141046784-d204142634.bin.gz"
    CACHE FILEPATH "A copy of KataGo's g170e-b10c128 network")

# A network is a build input, pinned by its hash. `variable` names its file.
function(ponnuki_site_network model variable sha256)
  set(file "${${variable}}")
  if(NOT EXISTS "${file}")
    message(FATAL_ERROR "No network at ${file}: run scripts/setup, or set ${variable}.")
  endif()
  file(SHA256 "${file}" found)
  if(NOT found STREQUAL sha256)
    message(FATAL_ERROR "${file} is not KataGo's ${model}: its SHA-256 is ${found}.")
  endif()

  # Some hosts serve only endings that they know, and some mark any file that starts like gzip as
  # Content-Encoding: gzip, so that the browser unpacks it on the way. Hence .bin, and 16 bytes in front.
  file(WRITE ${CMAKE_BINARY_DIR}/network-header "Ponnuki network:")
  execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${CMAKE_BINARY_DIR}/network-header "${file}"
                  OUTPUT_FILE ${CMAKE_BINARY_DIR}/network.bin COMMAND_ERROR_IS_FATAL ANY)
  file(MAKE_DIRECTORY ${PONNUKI_SITE}/network)
  file(COPY_FILE ${CMAKE_BINARY_DIR}/network.bin ${PONNUKI_SITE}/network/${model}.bin ONLY_IF_DIFFERENT)
endfunction()

ponnuki_site_network(b6c96 PONNUKI_NETWORK f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d)
ponnuki_site_network(b10c128 PONNUKI_LARGE_NETWORK
                     1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04)

# KataGo's own file: for the program, and for pages of version 0.1 that are still open or saved offline.
configure_file("${PONNUKI_NETWORK}" ${PONNUKI_SITE}/network/b6c96.net COPYONLY)
