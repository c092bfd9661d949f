"""What has changed in a game since a git commit, for a pull request or a note to playtesters."""
