"""Write build/api.d.ts, the types that the page is checked against, from the server's schema."""

import json

from setup_env import ROOT, node_tool, run

from dond.server import invites, openapi
from dond.server.network import Network
from dond.service.routes import ROUTES

schema = ROOT / "build/openapi.json"
schema.parent.mkdir(exist_ok=True)
routes = [*ROUTES, *invites.routes_for(Network(None, 0))]
schema.write_text(json.dumps(openapi.describe(routes)), encoding="utf-8")
flags = ["--root-types", "--root-types-no-schema-prefix", "--output", "build/api.d.ts"]
run(node_tool("openapi-typescript"), schema, *flags)
