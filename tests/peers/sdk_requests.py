"""Checks request bodies against the types in OpenAI's and Anthropic's own SDKs, and prints their number.

Usage: sdk_requests.py FILE, where each line of FILE is {"api": "chat"|"responses"|"messages", "body": {...}}.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from anthropic import transform_schema
from anthropic.types.message_create_params import MessageCreateParamsStreaming
from jsonschema import Draft202012Validator
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from pydantic import TypeAdapter

TYPES = {
    "chat": TypeAdapter(CompletionCreateParamsStreaming),
    "responses": TypeAdapter(ResponseCreateParamsStreaming),
    "messages": TypeAdapter(MessageCreateParamsStreaming),
}


def plain(value):
    """Pydantic checks a list only as it is read."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | Iterator) else value


lines = Path(sys.argv[1]).read_text().splitlines()
for line in map(json.loads, lines):
    body = line["body"]
    # A field that the SDK does not know is lost in validation.
    assert plain(TYPES[line["api"]].validate_python(body)) == body, body
    if schema := body.get("output_config", {}).get("format", {}).get("schema"):
        Draft202012Validator.check_schema(schema)
        # The SDK moves whatever the service would refuse into descriptions.
        assert str(transform_schema(schema)).count("description") == str(schema).count("description"), schema
        assert not any(f"'{limit}'" in str(schema) for limit in ("pattern", "minItems", "maxItems")), schema
print(len(lines))
