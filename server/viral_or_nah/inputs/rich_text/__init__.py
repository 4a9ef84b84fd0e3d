"""HTML -> the page as it is seen -> rich blocks -> what their looks mean -> Markdown -> HTML."""
