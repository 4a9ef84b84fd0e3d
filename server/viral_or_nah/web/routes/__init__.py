"""One module a topic, each holding a Flask `blueprint` that the app registers."""
