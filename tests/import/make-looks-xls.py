#!/usr/bin/python3
"""Writes looks.xls, in Excel 97's format, for test-import-habits.c. It needs python3-xlwt."""
import pathlib

import xlwt

book = xlwt.Workbook()

merged = book.add_sheet("Merged")
for column, title in enumerate(["Brigade", "Unit", "Type"]):
    merged.write(0, column, title)
for row, name in enumerate("abc", 1):
    merged.write(row, 1, name)
merged.write_merge(1, 3, 0, 0, "Ash")
merged.write_merge(1, 3, 2, 2, "Cavalry")
merged.row(2).hidden = True

indented = book.add_sheet("Indented")
grouped = book.add_sheet("Grouped")
for row, (level, name) in enumerate([(0, "Name"), (0, "Ash"), (1, "Elm"), (2, "a"), (1, "Fir")]):
    indented.write(row, 0, name, xlwt.easyxf(f"align: indent {level}"))
    grouped.write(row, 0, name)
    grouped.row(row).level = level

hidden = book.add_sheet("Hidden")
hidden.visibility = 1
for column, cells in enumerate([("Side", "Red"), ("Brigade", "Oak"), ("Unit", "d"), ("Men", "9")]):
    for row, text in enumerate(cells):
        hidden.write(row, column, text)

book.save(pathlib.Path(__file__).with_name("looks.xls"))
