"""A loopback server that is both a push service and its browsers, and so can read each alert."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


class PushStandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.location = 201, ""
        self.requests = []  # Each one's path, headers and body.
        self._browsers = {}

    def subscription(self, name):
        """A new browser's, as the switch posts it."""
        key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._browsers[f"/{name}"] = key, secret
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.url}/{name}",
            "public_key": urlsafe_base64_encode(point),
            "secret": urlsafe_base64_encode(secret),
        }

    def take_alerts(self):
        """Each browser's name and what it read, since this was last asked."""
        taken, self.requests = self.requests, []
        return [(path[1:], self._decrypted(path, body)) for path, _, body in taken]

    def _decrypted(self, path, body):
        key, secret = self._browsers[path]
        return json.loads(http_ece.decrypt(body, private_key=key, auth_secret=secret))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", self.server.location)
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *arguments):
        pass
