# Always compiled, so that it is checked with the rest. Only clang can link it.
fuzz_lib = static_library('fuzz', 'fuzz.c', dependencies: [journey_dep, programs_dep, store_dep, support_dep])

if get_option('fuzzer')
  executable('clew-fuzz', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: [journey_dep, programs_dep, store_dep, support_dep])
endif
