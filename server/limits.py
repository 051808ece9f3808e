"""The server's limits. Each is above what the paper's models needed; docs/limits.md lists them."""

from spire_mcp.records import bank

REQUEST_BYTES = 4 * 2**20  # one line on stdio; the SDK has the same limit over HTTP
ARGUMENT_BYTES = 256_000  # all the arguments of one call, as JSON
ARGUMENT_NESTING = 8
NAME_CHARS = 500  # a name, a key, or the id of a call or batch
TEXT_CHARS = bank.MAX_TEXT_CHARS  # one note, memory, route or summary
LIST_ITEMS = 50  # names in one list, or actions in one `play_turn`
NOTES = 1_000
NOTES_CHARS = 500_000
MEMORIES = bank.MAX_ENTRIES
BANK_CHARS = bank.MAX_CHARS
CLIENTS = 64  # of one run, each with its own record of what it has been shown

# Codex cuts a script's output at 10,000 tokens, the least of any host.
RESULT_CHARS = 30_000
PART_CHARS = 6_000  # of notes or memory within one result; `lookup` has the rest

# Of the games at /mcp/NAME. Past either, one is put away until its next request.
OPEN_GAMES = 200
IDLE_SECONDS = 600.0
SEED_CHARS = 32
