"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.letters.chronicle": {"chronicle": "write_chronicle"},
    "gmd.letters.chronicle_view": {"Annals": "ChronicleView"},
    "gmd.letters.game_info": {"Masthead": "GameInfo"},
    "gmd.letters.renderer": {
        "Press": "Renderer",
        "press_for": "renderer_for",
        "Renderer.masthead": "game_info",
    },
    "gmd.demo.archive": {"save": "save_letters"},
    "gmd.demo.bot_memory": {"Notebook": "BotMemory"},
    "gmd.demo.letter_reader": {"Glossary": "LetterReader"},
    "gmd.demo.letter_writer": {"Pen": "LetterWriter"},
}
PARAMETERS: dict[str, str] = {}
