packages:
  - packages/*
  - demo
  - test
verifyDepsBeforeRun: install
