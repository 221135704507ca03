# Each *_fuzzer.cpp is a libFuzzer target; add it with ponnuki_fuzzer().
ponnuki_fuzzer(sgf sgf)
ponnuki_fuzzer(network net)
ponnuki_fuzzer(gtp cli)
ponnuki_fuzzer(letter game)
