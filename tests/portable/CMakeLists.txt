# scripts/matrix builds and runs these. The target is here so that clang-tidy reads them.
file(GLOB portable_sources CONFIGURE_DEPENDS *.cpp)
add_library(revs_portable OBJECT EXCLUDE_FROM_ALL ${portable_sources})
batch_by_folder(revs_portable)

add_test(NAME Install.PlaysOutsideTheCheckout
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME Packages.SetOnlyTheScreensOptions
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME Makefile.FollowsLibretroConventions
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/makefile_test.sh)
add_test(NAME Android.OptimisesForSpeed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/android_test.sh)
add_test(NAME CMake.NeedsNoTestLibraryWithoutTheTests
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cmake_test.sh)
set_tests_properties(Install.PlaysOutsideTheCheckout Makefile.FollowsLibretroConventions
                     CMake.NeedsNoTestLibraryWithoutTheTests Packages.SetOnlyTheScreensOptions
                     Android.OptimisesForSpeed PROPERTIES LABELS portable)

foreach(system muos muos_2606 muos_legacy batocera knulli rocknix arkos onion minui linux windows)
  add_test(NAME Packages.InstallStartAndUpgrade/${system}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/systems_test.sh ${system})
  set_tests_properties(Packages.InstallStartAndUpgrade/${system}
                       PROPERTIES LABELS portable SKIP_RETURN_CODE 77)
endforeach()
