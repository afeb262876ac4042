import json
import random
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(frame):
    attacks = [a for a in frame["actions"] if a["type"] in ("attack", "charge", "fight")]
    return random.choice(attacks or frame["actions"])


def play(battle, token):
    headers = {"Authorization": f"Bearer {token}"}
    for line in urlopen(Request(f"{battle}/frames", headers=headers)):
        frame = json.loads(line[5:]) if line.startswith(b"data:") else {}
        if frame.get("outcome"):
            return frame["outcome"]["reason"]
        if frame.get("actions"):
            move = json.dumps({"number": frame["number"], "action": choose(frame)})
            try:
                urlopen(Request(f"{battle}/actions", move.encode(), headers)).close()
            except HTTPError as error:
                if error.code != 409:  # 409: the table moved on, and a newer frame is coming.
                    sys.exit(json.load(error)["error"])
    sys.exit("The connection closed. Run this again to carry on.")


if __name__ == "__main__":
    print(play(*sys.argv[1:]))
