# Copy this file to .gitlab-ci.yml and glproof-ci to ci/glproof-ci, then name your runners below.
# Each runner needs glproof on its PATH. In the project's CI/CD settings, let job tokens push to the repository.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

stages: [measure, gate, publish]

default:
  tags: [glproof]

variables:
  GLPROOF_COMMIT: $CI_COMMIT_SHA
  GLPROOF_ACCEPT:
    value: "false"
    options: ["false", "true"]
    description: Make this run the baseline even if it fails the gate
  GLPROOF_RUNNERS: nvidia amd
  GLPROOF_BENCH_OPTIONS: --api gl-core --filter life/*/1024x1024

measure:
  stage: measure
  parallel:
    matrix:
      # One runner tag for each machine, or pool of identical machines. GLPROOF_RUNNERS names the same.
      - RUNNER: [nvidia, amd]
  tags: [$RUNNER]
  script:
    # Build and select the driver under test here.
    - ci/glproof-ci measure "$RUNNER"
  artifacts:
    paths: [glproof-runs]

gate:
  stage: gate
  # One machine that is down fails its own job; the others are still judged.
  when: always
  script:
    - ci/glproof-ci fetch
    - ci/glproof-ci gate
  artifacts:
    when: always
    paths: [glproof-results]
    reports:
      junit: glproof-results/*/junit.xml

pages:
  stage: publish
  rules:
    # A regression belongs in the history too.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
  resource_group: glproof-data
  script:
    - ci/glproof-ci record
    - ci/glproof-ci site
  artifacts:
    paths: [public]
