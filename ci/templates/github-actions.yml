# Copy this file to .github/workflows/glproof.yml and glproof-ci to ci/glproof-ci, then name your runners below.
# Each runner needs glproof on its PATH. In the repository's settings, let Pages deploy from GitHub Actions.
name: glproof

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      accept:
        description: Make this run the baseline even if it fails the gate
        type: boolean
        default: false

permissions:
  contents: read

env:
  GLPROOF_COMMIT: ${{ github.sha }}
  GLPROOF_ACCEPT: ${{ inputs.accept }}
  GLPROOF_BENCH_OPTIONS: --api gl-core --filter life/*/1024x1024

jobs:
  measure:
    # Code from forks stays off your own machines.
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository
    strategy:
      fail-fast: false
      matrix:
        # One runner label for each machine, or pool of identical machines.
        runner: [nvidia, amd]
    runs-on: [self-hosted, "${{ matrix.runner }}"]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # Build and select the driver under test here.
      - run: ci/glproof-ci measure "$RUNNER"
        env:
          RUNNER: ${{ matrix.runner }}
      - uses: actions/upload-artifact@v4
        with:
          name: glproof-runs-${{ matrix.runner }}
          path: glproof-runs

  gate:
    needs: measure
    # One machine that is down fails its own job; the others are still judged.
    if: ${{ !cancelled() && needs.measure.result != 'skipped' }}
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: glproof-runs-*
          path: glproof-runs
          merge-multiple: true
      - run: ci/glproof-ci fetch
      - run: ci/glproof-ci gate
      - if: ${{ !cancelled() }}
        run: cat glproof-results/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: glproof-gate
          path: |
            glproof-results
            glproof-runs

  publish:
    needs: gate
    # A regression belongs in the history too.
    if: ${{ !cancelled() && github.ref_name == github.event.repository.default_branch }}
    runs-on: self-hosted
    concurrency: glproof-data
    environment: github-pages
    permissions:
      contents: write
      pages: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: glproof-gate
      - run: ci/glproof-ci record
      - run: ci/glproof-ci site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - uses: actions/deploy-pages@v4
