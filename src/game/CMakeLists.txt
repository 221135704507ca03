ponnuki_library(game wire)
