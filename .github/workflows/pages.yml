# Publishes the page. In a fork, enable Actions, and set Settings > Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A run that has begun is finished, so that no deployment is cut off. Of those that wait, only the latest is kept.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # .ci/run installs Debian's browsers, which Ubuntu does not have. This image is Debian 12 with Node.
    container:
      image: node:22-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and an init process to collect their ended children.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The set-up installs Emscripten and the linters with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # This builds dist/, so what is published is what passed the tests.
      # Firefox will not run as root with the runner's home folder, which belongs to another user.
      - run: HOME=/root .ci/run test:all
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
