"""Both games as pure, frozen values: no clock, no randomness, no I/O."""
