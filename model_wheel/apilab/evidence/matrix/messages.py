"""English wording of the matrix's codes, and of the CSV reader's."""

MESSAGES = {
    "csv.too_large": "the file is larger than the limit of {limit} bytes",
    "csv.encoding": 'this is not UTF-8 text; in Excel, save it as "CSV UTF-8"',
    "csv.no_header": "no header row has the column {column}, between commas, semicolons or tabs",
    "csv.syntax": "line {line}: a quotation mark is out of place or is never closed",
    "matrix.no_operation": "no operation of the profile serves the case {case}",
    "matrix.columns_missing": "the header lacks {columns}",
    "matrix.columns_repeated": "the header repeats {columns}",
    "matrix.row_too_long": "line {line} has more cells than the header; put | between the values of one cell",
    "matrix.unknown_case": 'line {line}: "{case}" is not a case of this fixture',
    "matrix.case_repeated": "line {line}: {case} already has a row",
    "matrix.rows_missing": "there is no row for {cases}",
    "matrix.given_changed": (
        "the given column {column} differs in {count} row(s), first in {case}: "
        "it was edited, or the file is for another fixture or edition"
    ),
    "matrix.empty": "empty; where there is no value, write none",
    "matrix.not_a_choice": "use these values: {choices}",
    "matrix.value_count": "needs {count} value(s); several go in the order of the requests, with | between",
    "matrix.see_case": "follow the request through the stages; see {pointer} of the case in contracts.json",
    "matrix.see_operation": "see {pointer} of this operation in contracts.json, not in the metadata",
    "matrix.see_capture": "see {pointer} in the fixture's capture of this case, if it has one",
    "matrix.see_document": "see {pointer} of this operation in the fixture's OpenAPI document",
    "matrix.see_review": "see {pointer} in the fixture's review",
    "matrix.see_assessment": "weigh all the evidence for this row, by state_order in field_map.json",
}
