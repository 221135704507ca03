ponnuki_library(problems reading sgf wire)
