"""The screens. They decide no rule and run no SQL."""
