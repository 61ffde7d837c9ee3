# For a repository that collects reports by pull request into reports/submitted. Copy it to .github/workflows/, set the
# repository variable GLPROOF_DEB_URL to your glproof package, and let Pages deploy from GitHub Actions.
name: reports

on:
  push:
    branches: [main]
  pull_request:
    paths: ["reports/submitted/**"]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install glproof
        env:
          PACKAGE_URL: ${{ vars.GLPROOF_DEB_URL }}
        run: |
          apt-get update && apt-get install -y ca-certificates curl git
          curl --fail --location --output /tmp/glproof.deb "$PACKAGE_URL"
          apt-get install -y --no-install-recommends /tmp/glproof.deb
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: glproof validate --stored-names reports/submitted
      - run: glproof matrix reports/submitted --runner -o site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    if: github.event_name == 'push'
    needs: validate
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
