"""Template to laid-out face, to imposed pages, to PDF, to pictures."""
