"""The screens. They work out no score and run no SQL."""
