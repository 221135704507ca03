ponnuki_library(judge reading)
