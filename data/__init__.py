"""The packaged demo folder. Everything in it is invented."""
