name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A publication that has begun is allowed to finish.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py test

  # The engine and the command line, in a folder with a Chinese name. Publishing does not wait for this.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-latest
          # These tests build the compiled player, which needs a Unix C compiler named cc.
          - os: windows-latest
            left-out: >-
              --ignore tests/engine/bots/test_move_filters.py
              --ignore tests/engine/bots/test_net.py
              --ignore tests/engine/bots/test_strength.py
              --ignore tests/tools/test_compiled_player.py
              --ignore tests/tools/test_journey.py
              --ignore tests/tools/test_puzzle_search.py
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          path: 桌面
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py test tests/engine tests/text tests/tools ${{ matrix.left-out }}
        working-directory: 桌面

  build:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python build.py --url "$PUBLIC_URL"
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
