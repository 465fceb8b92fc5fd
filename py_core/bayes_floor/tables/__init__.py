"""Reading a researcher's table one way, and confirming that once. `data` runs the steps in turn.

files to cells    `sources` and `workbooks` give rows, `header` finds the table in them, and
                  `table` holds its columns. `cells` reads one cell.
suggest           a `reading` gives each column a role, if its heading is among `headings`
confirm           `confirm` asks one question about all the columns that are unsettled
apply and check   `rows` picks the data, and `values` reads it. With `timing`, that gives
                  `counts`, which go through `count_checks`. With a row a trial, `trial_rows`
                  makes `trials` of the rows, once they are in `order`. Each doubt about the
                  values goes to an `audit`, by its name.
subjects          `grouping` puts them into groups, for the analysis and its `result`

`settings` declares what a user can say, and `preview` shows a page how far reading got.
"""
