name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          # Students' machines may lack the Visual C++ runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # Only downloads are cached, so that a release is built from nothing but its sources.
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry/cache
          key: release-${{ matrix.target }}-${{ hashFiles('Cargo.lock') }}
      - uses: PyO3/maturin-action@v1
        env:
          RUSTFLAGS: ${{ matrix.flags }}
        with:
          rust-toolchain: stable
          target: ${{ matrix.target }}
          manylinux: 2_28
          args: --profile dist --out ${{ github.workspace }}/wheels
      - uses: astral-sh/setup-uv@v7
      - run: .ci/try-wheel wheels/*.whl
      - run: .ci/pack-binary wheels/*.whl ${{ matrix.target }} dist && cp wheels/*.whl dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
