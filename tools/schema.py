"""`python3 run.py schema`."""

import json
from pathlib import Path

from quarterdeck_rules.campaign import FORMAT, Campaign

FILE = Path(__file__).parents[1] / "docs" / "campaign.schema.json"


def schema():
    dialect = "https://json-schema.org/draft/2020-12/schema"
    title = f"A Quarterdeck campaign, format {FORMAT}"
    return {"$schema": dialect, **Campaign.model_json_schema(), "title": title}


if __name__ == "__main__":
    FILE.write_text(json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", "utf-8")
