# Copy this file to .github/workflows/glproof.yml and glproof-ci to ci/glproof-ci, then name your runners below.
# Each runner needs glproof on its PATH. In the repository's settings, let Pages deploy from GitHub Actions.
# Nothing in this file can keep a fork's code off your machines, since a pull request may edit it. In a public
# repository, first follow "Forks" in glproof's docs/ci.md.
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
  GLPROOF_RUNNERS: nvidia amd
  GLPROOF_BENCH_OPTIONS: --api gl-core --filter life/*/1024x1024

jobs:
  measure:
    # This skips an honest fork's pull request. It is no protection; see the top of this file.
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository
    strategy:
      fail-fast: false
      matrix:
        # One runner label for each machine, or pool of identical machines. GLPROOF_RUNNERS names the same.
        runner: [nvidia, amd]
    runs-on: [self-hosted, "${{ matrix.runner }}"]
    timeout-minutes: 60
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

  # A job whose machine is down stays in the queue for a day, whatever its timeout-minutes, and so would all that need
  # it. The gate therefore needs this job, which gives up on a machine that has not started in time.
  wait:
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      actions: read
    env:
      GH_TOKEN: ${{ github.token }}
      MINUTES_TO_START: 20
    steps:
      - run: |
          jobs="repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID/jobs"
          while sleep 15; do
            open=$(gh api --paginate "$jobs" --jq '.jobs[] | select(.name | startswith("measure")) | .status' | sed /completed/d)
            [ -n "$open" ] || exit 0
            if [ "$SECONDS" -gt $((MINUTES_TO_START * 60)) ] && [[ $open != *in_progress* ]]; then
              echo "::error::A runner did not start within $MINUTES_TO_START minutes."
              exit 1
            fi
          done
        shell: bash

  gate:
    needs: wait
    # The machines that did deliver are still judged.
    if: ${{ !cancelled() && needs.wait.result != 'skipped' }}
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
