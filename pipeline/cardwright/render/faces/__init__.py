"""From a card and its template to a laid-out face, and from a face to ink on a PDF page. Start at `studio`."""
