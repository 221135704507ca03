ponnuki_library(miner cli problems APART main.cpp)
target_compile_options(miner PRIVATE -O2)

add_executable(mine_problems main.cpp)
target_compile_options(mine_problems PRIVATE -O0)
target_link_libraries(mine_problems PRIVATE miner CLI11::CLI11)
target_compile_definitions(mine_problems PRIVATE PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}")
set_target_properties(mine_problems PROPERTIES BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib)
