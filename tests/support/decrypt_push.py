"""Reads a Web Push message as a browser and a push service would, with libraries that are not ours.

Takes JSON as its argument, and prints the message and the signed claims as JSON. It fails if the
message cannot be decrypted or the signature is wrong.
"""

import base64
import json
import sys

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def verified_claims(token, server_key):
    signed, signature = token.rsplit(".", 1)
    r, s = (int.from_bytes(half, "big") for half in (decode(signature)[:32], decode(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(server_key))
    key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decode(signed.split(".")[1]))


given = json.loads(sys.argv[1])
message = http_ece.decrypt(
    bytes(given["body"]),
    private_key=ec.derive_private_key(int(given["private_key"], 16), ec.SECP256R1()),
    auth_secret=decode(given["auth"]),
    version="aes128gcm",
)
claims = verified_claims(given["token"], given["server_key"])
print(json.dumps({"message": json.loads(message), "claims": claims}))
