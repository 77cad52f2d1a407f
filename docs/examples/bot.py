"""A Reversi bot that likes corners.

Usage: python3 bot.py SERVER        waits there for challenges
       python3 bot.py INVITE_LINK   plays that one game
"""

import asyncio
import json
import os
import random
import sys
from pathlib import Path
from typing import Any

import websockets

NAME = "Corner bot"
MOST_GAMES = 40
# A token for each server. Whoever can read this file can play as the bot.
TOKENS = Path.home() / ".corner-bot.json"

CORNERS = {"a1", "a8", "h1", "h8"}
BESIDE_CORNERS = {"b2", "b7", "g2", "g7"}
# Refusals that mean only that a game or a challenge moved on before our request arrived.
OVERTAKEN = {"stale_position", "not_playing", "stale_offer"}
BUSY = {"unavailable", "rate_limited"}

Message = dict[str, Any]


def choose(state: Message) -> str:
    """Pick one of the legal squares. state["board"] has the discs."""
    legal = set(state["legal"])
    return random.choice(sorted(legal & CORNERS or legal - BESIDE_CORNERS or legal))


def load_tokens() -> dict[str, str]:
    return json.loads(TOKENS.read_text()) if TOKENS.exists() else {}


def save_token(server: str, token: str) -> None:
    draft = TOKENS.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(json.dumps({**load_tokens(), server: token}))
    draft.replace(TOKENS)


class Visit:
    """One connection. It starts from nothing, as the server tells it all that it needs."""

    def __init__(self, socket: Any, server: str, invite: str) -> None:
        self.socket, self.server, self.invite = socket, server, invite
        self.colors: dict[str, list[str]] = {}
        self.answered: dict[str, int] = {}

    async def send(self, request: str, **fields: Any) -> None:
        await self.socket.send(json.dumps({"type": request, **fields}))

    async def hello(self, token: str | None) -> None:
        passphrase = os.environ.get("REVERSI_PASSPHRASE")
        await self.send(
            "hello", protocol=1, name=NAME, bot=True, token=token, passphrase=passphrase
        )

    async def run(self) -> None:
        """Returns if it should connect again."""
        await self.hello(load_tokens().get(self.server))
        async for text in self.socket:
            event = json.loads(text)
            match event:
                case {"type": "welcome"}:
                    await self.begin(event)
                case {"type": "inbox"}:
                    await self.take_seats(event["games"], event["challenges"])
                case {"type": "snapshot"}:
                    self.colors[event["room"]] = event["you"]
                case {"type": "error", "code": "unknown_token"}:
                    await self.hello(None)
                case {"type": "error"} if event["code"] in BUSY:
                    return
                case {"type": "error"} if event["code"] not in OVERTAKEN:
                    print(event["message"], file=sys.stderr)
                    # A resident outlasts the refusal of one game.
                    if self.invite or not self.colors:
                        sys.exit(1)
            if "state" in event and event["room"] in self.colors:
                await self.play(event["room"], event["state"])

    async def begin(self, welcome: Message) -> None:
        if "token" in welcome:
            save_token(self.server, welcome["token"])
        if self.invite:
            await self.send("join", invite=self.invite)
        else:
            await self.send("inbox", follow=True)

    async def take_seats(self, games: list[Message], challenges: list[Message]) -> None:
        listed = {entry["room"] for entry in games + challenges}
        for room in self.colors.keys() - listed:
            await self.leave(room)
        for entry in games + challenges:
            room = entry["room"]
            if room in self.colors:
                continue
            if entry in challenges and len(self.colors) >= MOST_GAMES:
                await self.send("decline_challenge", room=room, reason="busy")
            else:
                self.colors[room] = []
                await self.send("join", room=room)

    async def leave(self, room: str) -> None:
        del self.colors[room]
        self.answered.pop(room, None)
        await self.send("unwatch", room=room)

    async def play(self, room: str, state: Message) -> None:
        position = state["position"]
        if state["status"] == "ended":
            if self.invite:
                print(state["outcome"]["result"], state["score"])
                sys.exit()
        # A move and the pass after it carry the same position: answer it once.
        elif state["turn"] in self.colors[room] and position != self.answered.get(room):
            self.answered[room] = position
            await self.send("move", room=room, position=position, square=choose(state))


async def main(link: str) -> None:
    server, _, invite = link.rstrip("/").partition("/join/")
    while True:
        try:
            async with websockets.connect(server.replace("http", "ws", 1) + "/ws") as socket:
                await Visit(socket, server, invite).run()
        except (OSError, TimeoutError, websockets.WebSocketException) as error:
            print("Connecting again:", error, file=sys.stderr)
        await asyncio.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith("http"):
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1]))
