"""Cells from a file or a paste, and the picker on which a person says what they are.

Nothing here knows about games or money. A use declares its columns as `Headings`, and turns what
it does not know into a `Question`.
"""
