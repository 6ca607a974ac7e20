name: Fuzz

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shards:
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      SHARD: ${{ matrix.shard }}/4
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: shards-${{ hashFiles('Cargo.lock') }}
      - run: rustup update stable && cargo install --locked --path .
      # The run's number is the seed, so the shards split one stream and each night has a new one.
      - run: tempter fuzz --seed "$GITHUB_RUN_NUMBER" --seconds 20m --shard "$SHARD" -o failure.txt
      - run: tempter fuzz --exhaustive 20 --shard "$SHARD" -o failure.txt
      - run: tempter prove --shard "$SHARD" -o failure.txt
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failure-shard-${{ matrix.shard }}
          path: failure.txt

  libfuzzer:
    strategy:
      fail-fast: false
      matrix:
        target: [differential, roundtrip, parse, monotone, data, source]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/bin/cargo-fuzz
            ~/.cargo/registry
            fuzz/target
          key: libfuzzer-${{ matrix.target }}-${{ hashFiles('fuzz/Cargo.lock') }}
      - uses: actions/cache/restore@v5
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.target }}-
      - run: rustup update stable && fuzz/run ${{ matrix.target }} 1200
      - if: always()
        uses: actions/cache/save@v5
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failure-${{ matrix.target }}
          path: fuzz/artifacts
