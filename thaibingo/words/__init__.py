"""Reads a teacher's word list: any input → a table of cells → a role for each column → words.

What can be read in two ways is a doubt, with a likely answer. The page asks about it, and
`importer.read_words` refuses it. Only bytes and workbooks need more than the standard library, so
text is also read in the browser.
"""
