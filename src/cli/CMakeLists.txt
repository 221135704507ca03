find_package(CLI11 REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)

ponnuki_library(cli bots judge coach problems Threads::Threads ZLIB::ZLIB APART main.cpp serve.cpp decoding.cpp)
target_compile_definitions(cli PUBLIC PONNUKI_VERSION="${PROJECT_VERSION}")
target_include_directories(cli SYSTEM PUBLIC ${CMAKE_PREFIX_PATH}/include)
# Nothing here is hot, and all of it is slow to compile: httplib and CLI11 most, so each has one file.
target_compile_options(cli PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)

# The program holds its own copy of the problems, as one string.
file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/part-*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${parts} OUTPUT_VARIABLE problems COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT shipped_problems.cc CONTENT [[
#include <string_view>
namespace ponnuki {
std::string_view shipped_problems() { return R"(@problems@)"; }
}
]] @ONLY)
add_library(shipped_problems STATIC ${CMAKE_CURRENT_BINARY_DIR}/shipped_problems.cc)
target_link_libraries(cli PUBLIC shipped_problems)

add_executable(ponnuki main.cpp serve.cpp)
target_compile_options(ponnuki PRIVATE -O0)
target_link_libraries(ponnuki PRIVATE cli CLI11::CLI11)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(ponnuki PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/bin)
  if(LINUX)
    # So that the program runs without the toolchain.
    set_target_properties(ponnuki PROPERTIES SKIP_BUILD_RPATH ON)
    target_link_options(ponnuki PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  endif()
endif()

# Built apart from the toolchain's headers, so that it calls the system's iconv and ships none.
add_library(decoding STATIC decoding.cpp)
target_include_directories(decoding PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cli PUBLIC decoding $<$<PLATFORM_ID:Darwin>:iconv>)
