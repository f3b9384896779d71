# ./run bench NAME builds and runs NAME.cpp. docs/speed.md has the figures.
find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(bench_${name} PRIVATE -O0)
  target_compile_definitions(bench_${name} PRIVATE
    LASTCUP_SOURCE="${PROJECT_SOURCE_DIR}"
    LASTCUP_KIOSK="$<TARGET_FILE:lastcup-kiosk>" LASTCUP_SIM="$<TARGET_FILE:lastcup-sim>")
  target_link_libraries(bench_${name} PRIVATE lastcup_display GTest::gmock benchmark::benchmark)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(bench_${name} lastcup-kiosk lastcup-sim)
  add_dependencies(benchmarks bench_${name})
endforeach()
