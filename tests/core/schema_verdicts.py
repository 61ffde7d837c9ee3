"""Prints 1 or 0 for each JSON line on standard input: whether it is valid under the schema in the file named."""

import json
import sys

import jsonschema  # type: ignore

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
jsonschema.Draft202012Validator.check_schema(schema)
validator = jsonschema.Draft202012Validator(schema)
print("".join(str(int(validator.is_valid(json.loads(line)))) for line in sys.stdin), end="")
