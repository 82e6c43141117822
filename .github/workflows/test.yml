name: Test

on:
  push:
    branches: [main]
  pull_request:
  # A release waits for these tests.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      CGO_ENABLED: "0"
      # A commit passes or fails whenever it is checked. Without a seed, the property tests try new cases.
      RAPID_SEED: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test ./...
