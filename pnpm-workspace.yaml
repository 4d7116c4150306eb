packages:
  - packages/*
  - demo
  - tests
ignoredBuiltDependencies:
  - esbuild
