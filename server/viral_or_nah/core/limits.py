"""How much is accepted. Each limit is far above what writers bring, and the manual states it."""

MEGABYTE = 1_000_000

MAX_WORDS = 100_000
MAX_CHARACTERS = 1_000_000
MAX_BLOCKS = 20_000
MAX_LINKS = 20_000
MAX_TITLE_CHARACTERS = 1_000
# A longer address or alt text is cut, since neither is part of the story.
MAX_ATTRIBUTE_CHARACTERS = 2_000
MAX_OWN_WORDS = 5_000
MAX_MINUTES = 1_000
MAX_USUAL_CLAPS = 10_000_000

# The longest draft fits even with every character written as a \u escape.
MAX_JSON_BYTES = 8 * MEGABYTE
MAX_UPLOAD_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_NESTING = 500
MAX_FILES = 5_000
MAX_ZIP_DEPTH = 2  # Notion packs a zip inside a zip
MAX_TABLE_ROWS = 1_000_000
MAX_TABLE_CELLS = 20_000_000
# Word's XML takes about sixty times its size to parse.
MAX_WORD_XML_BYTES = 8 * MEGABYTE
MAX_HTML_TAGS = 200_000
MAX_XML_TAGS = 1_000_000
