"""A chamber's own records, as one more source of trials. `tables.data` runs the steps in turn.

files to a table      `files` opens many at once. `medpc` parses MED-PC's, whose sessions'
                      headers make the table; a list of events is a table already.
rows to sessions      `arrays` for MED-PC, and `lists` for a list, give each session's events
confirm               `codes` asks the one question: which code is what
sessions to trials    `session` has the rule, and `study` applies it to every subject
"""
