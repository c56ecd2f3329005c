"""What differs by edition: served from a computer, alone in a browser, or native."""
