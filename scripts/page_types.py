"""Write build/api.d.ts, the types that the page is checked against, from the server's schema."""

import json

from setup_env import ROOT, node_tool, run

from dond.server.app import openapi

schema = ROOT / "build/openapi.json"
schema.parent.mkdir(exist_ok=True)
schema.write_text(json.dumps(openapi.describe()), encoding="utf-8")
flags = ["--root-types", "--root-types-no-schema-prefix", "--output", "build/api.d.ts"]
run(node_tool("openapi-typescript"), schema, *flags)
