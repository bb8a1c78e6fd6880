"""A mock OpenID Connect provider on loopback, which signs in whoever `claims` says."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt

CLIENT, SECRET = "chainage", "$a secret that is long enough for HMAC"
KEY = jwt.PyJWK({"kty": "oct", "k": secrets.token_urlsafe(32)})


class Provider(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.claims, self.challenges = {}, {}
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, asked = self.server.url, urlsplit(self.path)
        if asked.path == "/authorize":
            given, code = dict(parse_qsl(asked.query)), secrets.token_hex()
            self.server.challenges[code] = given["code_challenge"]
            back = urlencode({"code": code, "state": given["state"]})
            self.answer(302, {}, Location=f"{given['redirect_uri']}?{back}")
        elif asked.path == "/userinfo":
            self.answer(200, self.server.claims)
        else:
            paths = {"authorization": "authorize", "token": "token", "userinfo": "userinfo"}
            endpoints = {f"{name}_endpoint": f"{url}/{path}" for name, path in paths.items()}
            self.answer(200, {"issuer": url, "jwks_uri": f"{url}/keys", **endpoints})

    def do_POST(self):
        given = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        proof = base64.urlsafe_b64encode(hashlib.sha256(given["code_verifier"].encode()).digest())
        expected = self.server.challenges.pop(given["code"], None), SECRET
        if (proof.decode().rstrip("="), given["client_secret"]) != expected:
            return self.answer(400, {"error": "invalid_grant"})
        claims = {"iss": self.server.url, "aud": CLIENT, "exp": time.time() + 60}
        id_token = jwt.encode(claims | self.server.claims, KEY)
        return self.answer(200, {"access_token": "granted", "id_token": id_token})

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass
