name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        target: [test-all, test-3.15, lint, coverage, test-seeds, test-browser, test-packaging, docs]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # The last is the default.
          python-version: |
            3.15
            3.14
          cache: pip
          cache-dependency-path: .ci/constraints.txt
      - if: matrix.target == 'docs'
        uses: quarto-dev/quarto-actions/setup@v2
      - run: make ${{ matrix.target }}
      - if: matrix.target == 'docs'
        run: make test-site
