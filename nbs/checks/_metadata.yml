# These pages are for contributors, and would bury the guides and the reference in a search.
search: false
