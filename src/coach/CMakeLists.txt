ponnuki_library(coach judge sgf)
