# Copy to .github/workflows/, and set the repository's Pages source to "GitHub Actions".
name: Publish the conformance report

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: pages

env:
  # What pip installs: this checkout, or a wheel or git URL of cuconform.
  CUCONFORM_SOURCE: .
  # Results files, folders of them or reference names. Empty means all the reference results.
  RESULTS: ""

jobs:
  publish:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "$CUCONFORM_SOURCE"
      - run: |
          read -ra results <<< "$RESULTS"
          cuconform report "${results[@]}" --output site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
