# docs/install.md, under Publishing, has the settings that this needs.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  ci:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yaml

  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    env:
      IMAGE: ${{ vars.IMAGE }}
      TAG: ${{ github.ref_name }}
    steps:
      - run: ': "${IMAGE:?set this repository variable to the name of the image}"'
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with: { node-version: 24 }
      - run: npm ci --ignore-scripts
      - run: conda create -y -p "$PWD/.cache/signer" --override-channels -c conda-forge sigtool cctools_osx-64
      - name: Build the archives
        run: |
          CODESIGN_ALLOCATE="$(echo "$PWD"/.cache/signer/bin/*-codesign_allocate)"
          export CODESIGN_ALLOCATE PATH="$PATH:$PWD/.cache/signer/bin"
          npm run release -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$TAG" --tag "$TAG"
      - run: buildah build --platform linux/amd64,linux/arm64 --manifest ack-doctor --file Dockerfile dist/release
      - name: Push the image
        env:
          IMAGE_USER: ${{ secrets.IMAGE_USER || github.actor }}
          IMAGE_PASSWORD: ${{ secrets.IMAGE_PASSWORD || github.token }}
        run: |
          buildah login --username "$IMAGE_USER" --password-stdin "${IMAGE%%/*}" <<< "$IMAGE_PASSWORD"
          buildah manifest push --all ack-doctor "docker://$IMAGE:$TAG"
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$TAG" dist/release/* --verify-tag --title "$TAG" \
            --notes "[Changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$TAG/CHANGELOG.md). Image: \`$IMAGE:$TAG\`"
