"""The steps that set up a checkout, build the site and check it."""
