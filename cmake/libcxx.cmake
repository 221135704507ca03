# Builds against the libc++ in the folder PONNUKI_LIBCXX. It is the standard library of macOS, so this finds
# on Linux what would not compile or pass there. Its hardening checks bounds in place of the sanitizers.
add_compile_options(-O1 -nostdinc++ "SHELL:-isystem ${PONNUKI_LIBCXX}/include/c++/v1")
add_compile_definitions(_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE)
add_link_options(-stdlib=libc++ -L${PONNUKI_LIBCXX}/lib -Wl,-rpath,${PONNUKI_LIBCXX}/lib)

# The toolchain's GoogleTest is compiled against libstdc++, so here it is built from its source.
set(PONNUKI_GOOGLETEST /usr/src/googletest CACHE PATH "GoogleTest's source, as in Debian's package googletest")
if(NOT EXISTS ${PONNUKI_GOOGLETEST}/googlemock/src/gmock-all.cc)
  message(FATAL_ERROR "GoogleTest's source is not in ${PONNUKI_GOOGLETEST}: install it, or set PONNUKI_GOOGLETEST.")
endif()
set(gtest ${PONNUKI_GOOGLETEST}/googletest)
set(gmock ${PONNUKI_GOOGLETEST}/googlemock)
add_library(googletest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc ${gmock}/src/gmock-all.cc)
set_target_properties(googletest PROPERTIES UNITY_BUILD ON)
target_compile_options(googletest PRIVATE -O0 -w)
target_include_directories(googletest SYSTEM PUBLIC ${gtest}/include ${gmock}/include PRIVATE ${gtest} ${gmock})
