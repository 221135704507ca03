ponnuki_library(judge search)
