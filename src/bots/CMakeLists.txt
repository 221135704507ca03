ponnuki_library(bots search)
