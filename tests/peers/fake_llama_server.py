#!/usr/bin/env python3
"""A stand-in for llama-server. It replies with its process id, and the model file says how it misbehaves."""

import argparse
import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

parser = argparse.ArgumentParser()
for option in ("--model", "--host", "--port", "--ctx-size"):
    parser.add_argument(option, required=True)
options, _ = parser.parse_known_args()
loaded_at = time.monotonic() + 0.2


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        self.answer(200 if time.monotonic() > loaded_at else 503, {})

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        allowed = self.headers["Authorization"] == "Bearer " + os.environ["LLAMA_API_KEY"]
        text = f"{os.getpid()} {options.host} {options.ctx_size}"
        if b"builds" in Path(options.model).read_bytes():
            text = json.dumps({"reply": {"action": "build", "add": []}})
        self.answer(200 if allowed else 401, {"choices": [{"message": {"content": text}}]})


if b"damaged" in Path(options.model).read_bytes():
    sys.exit("error loading model: tensor data is not within the file bounds\nexiting")
HTTPServer((options.host, int(options.port)), Handler).serve_forever()
