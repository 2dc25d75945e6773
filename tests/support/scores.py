"""A leaderboard with more results than a test has time to earn."""

import json


def write_scores(data, ticks):
    """Gives the guest one run of small Classic for each of these times."""
    row = {"table": "classic-small", "finished": "2026-12-25T10:00:00Z", "steps": 70, "par": 66, "hints": 0}
    rows = [row | {"run": f"{number:036}", "ticks": time} for number, time in enumerate(ticks)]
    folder = data / "profiles/guest"
    folder.mkdir(parents=True)
    (folder / "scores.json").write_text(json.dumps({"format": "clew-scores", "version": 1, "scores": rows}))
