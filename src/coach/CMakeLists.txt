ponnuki_library(coach search sgf)
