name: Build the Android app

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python build/native.py apk --yes
      - uses: actions/upload-artifact@v4
        with:
          name: scorekeeper-apk
          path: dist/apk
