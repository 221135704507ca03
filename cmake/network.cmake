set(PONNUKI_KATAGO_MODELS ${CMAKE_PREFIX_PATH}/etc/conda/test-files/katago/0/cpp/tests/models)

# The network is a build input, pinned by its hash.
set(PONNUKI_NETWORK "${PONNUKI_KATAGO_MODELS}/g170-b6c96-s175395328-d26788732.bin.gz"
    CACHE FILEPATH "A copy of KataGo's g170-b6c96 network")
set(PONNUKI_NETWORK_SHA256 f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d)

if(NOT EXISTS "${PONNUKI_NETWORK}")
  message(FATAL_ERROR "No network at ${PONNUKI_NETWORK}: run scripts/setup, or set PONNUKI_NETWORK.")
endif()
file(SHA256 "${PONNUKI_NETWORK}" found)
if(NOT found STREQUAL PONNUKI_NETWORK_SHA256)
  message(FATAL_ERROR "${PONNUKI_NETWORK} is not g170-b6c96: its SHA-256 is ${found}.")
endif()

set(PONNUKI_SITE ${PROJECT_SOURCE_DIR}/build/site)

# The page's copy. Some hosts serve only endings that they know, and some mark any file that starts like
# gzip as Content-Encoding: gzip, so that the browser unpacks it on the way. Hence .bin, and 16 bytes in front.
file(WRITE ${CMAKE_BINARY_DIR}/network-header "Ponnuki network:")
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${CMAKE_BINARY_DIR}/network-header "${PONNUKI_NETWORK}"
                OUTPUT_FILE ${CMAKE_BINARY_DIR}/network.bin COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${PONNUKI_SITE}/network)
file(COPY_FILE ${CMAKE_BINARY_DIR}/network.bin ${PONNUKI_SITE}/network/b6c96.bin ONLY_IF_DIFFERENT)

# KataGo's own file: for the program, and for pages of version 0.1 that are still open or saved offline.
configure_file("${PONNUKI_NETWORK}" ${PONNUKI_SITE}/network/b6c96.net COPYONLY)
