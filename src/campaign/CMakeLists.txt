ponnuki_library(campaign rules)

# The campaign only names its opponents. Its tests check that they exist.
if(TARGET campaign_tests)
  target_link_libraries(campaign_tests PRIVATE bots)
endif()
