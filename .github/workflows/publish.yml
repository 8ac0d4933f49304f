# Under the repository's Settings, Pages must have GitHub Actions as its source, and the
# github-pages environment must allow tags.
name: Publish

on:
  release:
    types: [published]

concurrency: publish

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/test --all
      - run: scripts/build-web
      - run: gh release upload "$GITHUB_REF_NAME" dist/dond.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
