name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # This job builds only the core, so a pruning bug turns it red within minutes.
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/bin/cargo-fuzz
            ~/.cargo/registry
            fuzz/target
          key: fuzz-${{ hashFiles('fuzz/Cargo.lock') }}
      - run: rustup update stable
      - run: fuzz/ci
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: fuzz-artifacts
          path: fuzz/artifacts

  checks:
    needs: fuzz
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: rust:1.95-bookworm
      # DMOJ's judge traces the programs that it runs, and .ci/wine turns off random addresses.
      options: --cap-add=SYS_PTRACE --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            /usr/local/cargo/registry
            target
            fuzz/target
          key: checks-${{ hashFiles('**/Cargo.lock') }}
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  portable:
    needs: fuzz
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: portable-${{ matrix.os }}-${{ hashFiles('Cargo.lock') }}
      - run: rustup update stable
      - run: cargo test --locked
