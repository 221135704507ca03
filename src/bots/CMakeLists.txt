ponnuki_library(bots judge)
