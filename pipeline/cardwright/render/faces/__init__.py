"""From a card and its template to a laid-out face, and from a face to a PDF page. Start at `renderer`."""
