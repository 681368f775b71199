"""Numbers that the rules fix."""

CODE_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
MIN_CODE_LENGTH = 4
MAX_CODE_LENGTH = 8
DEFAULT_CODE_LENGTH = 6

MAX_NAME_LENGTH = 24
# Other names by which a room knows one pupil.
MAX_ALIASES = 8
MAX_PLAYERS = 500
MAX_SAME_SCREEN_SEATS = 4
# Up to so many see each other answer.
MAX_FRIENDS = 8

CALLER_GRACE_SECONDS = 5
HOST_GRACE_SECONDS = 60
# Long enough for a family's next weekend, and for an invitation that is sent ahead.
ROOM_LIFETIME_SECONDS = 14 * 24 * 60 * 60

REMEMBERED_REQUESTS = 32
REMEMBERED_REMOVALS = 1000

MAX_CARDS = 4
MAX_BOTS = 5
MAX_WORDS = 500
# In characters, for one lookup: three or four pages.
MAX_TEXT_LENGTH = 10_000
# The largest event, unless the server is told otherwise.
MAX_MESSAGE_BYTES = 400_000
MAX_SYLLABLE_PARTS = 100
MAX_TONE_FAMILIES = 20
FEWEST_SYMBOLS = 3
LARGEST_POOL = 42
# In a room's set.
MAX_PAPER_SET = 500
# Easier boards have numbers of their own, which are in print.
FIRST_EASIER_SHEET = 501
MAX_EASIER_SHEETS = 100
MIN_INTERVAL, MAX_INTERVAL = 1, 60
MAX_HOLD_SECONDS = 10
STUDY_SECONDS = 3
# From the last answer to an automatic reveal: time to mend a slip of the finger.
LAST_LOOK_SECONDS = 1.5

# Two bars of the page's beat.
VERSE_LINE_SECONDS = 3.2
MAX_OWN_VERSES = 270
MAX_VERSE_LINES = 6
MAX_VERSE_LINE_LENGTH = 60

MAX_CHAT_LENGTH = 200
CHAT_KEPT = 50
CHAT_GAP_SECONDS = 1
REACTION_GAP_SECONDS = 0.5

MAX_TITLE_LENGTH = 60
MAX_PRIZE_LENGTH = 80
MAX_PRIZES = 50
ROUNDS_KEPT = 1000
# Older ones keep only their first place.
ROUNDS_KEPT_WHOLE = 100
ROUND_WINNERS_KEPT = 40

ANIMALS = 24
COLOURS = 8
