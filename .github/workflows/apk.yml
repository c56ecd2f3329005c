name: Build the Android app

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # Android takes an update only if it is signed with the same key, and uninstalling deletes the games.
      - name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          test -n "$KEYSTORE" || { echo "Add the secrets ANDROID_KEYSTORE and ANDROID_KEYSTORE_PASSWORD."; exit 1; }
          echo "$KEYSTORE" | base64 --decode > "$RUNNER_TEMP/upload.jks"
      - run: python build/native.py apk --yes --android-signing-key-store "$RUNNER_TEMP/upload.jks" --android-signing-key-alias upload
        env:
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: scorekeeper-apk
          path: dist/apk
