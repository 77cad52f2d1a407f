"""A Reversi bot that likes corners. Usage: python3 bot.py INVITE_LINK"""

import asyncio
import json
import random
import sys
from typing import Any

import websockets

CORNERS = {"a1", "a8", "h1", "h8"}
BESIDE_CORNERS = {"b2", "b7", "g2", "g7"}
# Refusals that mean only that the game moved on before our move arrived.
OVERTAKEN = {"stale_position", "not_playing"}


def choose(state: dict[str, Any]) -> str:
    """Pick one of the legal squares. state["board"] has the discs."""
    legal = set(state["legal"])
    return random.choice(sorted(legal & CORNERS or legal - BESIDE_CORNERS or legal))


async def play(link: str) -> None:
    home, _, invite = link.rpartition("/join/")
    hello = {"type": "hello", "protocol": 1, "name": "Corner bot"}
    enter = {"type": "join", "invite": invite}

    # Each turn of this loop is a new connection.
    async for socket in websockets.connect(home.replace("http", "ws", 1) + "/ws"):
        colors, answered = [], None
        try:
            await socket.send(json.dumps(hello))
            await socket.send(json.dumps(enter))
            async for text in socket:
                event = json.loads(text)
                if "token" in event:
                    hello["token"] = event["token"]
                elif event["type"] == "snapshot":
                    colors = event["you"]
                    enter = {"type": "watch", "room": event["room"]}
                elif event["type"] == "error" and event["code"] not in OVERTAKEN:
                    sys.exit(event["message"])

                state = event.get("state")
                if not state:
                    continue
                if state["status"] == "ended":
                    print(state["outcome"]["result"], state["score"])
                    await socket.close()
                    return
                # A move and the pass after it carry the same position: answer it once.
                if state["turn"] in colors and state["position"] != answered:
                    answered = state["position"]
                    move = {"type": "move", "room": event["room"], "position": answered}
                    await socket.send(json.dumps({**move, "square": choose(state)}))
        except websockets.ConnectionClosed:
            await asyncio.sleep(0.5)


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/join/" not in sys.argv[1]:
        sys.exit(__doc__)
    asyncio.run(play(sys.argv[1]))
