# A tag such as v1.2.3 becomes a release, with the archives and the one-file edition.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The programs are told the site's address, so that their links work with no question asked.
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          SITE: ${{ steps.pages.outputs.base_url }}/
        run: go run ./tools/dist release -o dist/release -version "${GITHUB_REF_NAME#v}" -site "$SITE"
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          SITE: ${{ steps.pages.outputs.base_url }}/
        run: |
          gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag \
            --title "Parlour ${GITHUB_REF_NAME#v}" \
            --notes "Play at $SITE, or download the HTML file below and double-click it. The archives hold the programs for Windows, macOS and Linux."
