#!/usr/bin/env bash
# Installs the package in an empty folder and uses it as a user would. Give a git URL to install that, not the tarball.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null && wait; rm -rf "$folder"' EXIT
export TAINTLINE_API_KEY=agent-key-for-tests npm_config_audit=false npm_config_fund=false

source=${1:-$folder/$(cd "$root" && npm pack --silent --pack-destination "$folder")}
cd "$folder"
echo '{"private": true, "type": "module"}' >package.json
npm install --engine-strict "$source"

echo "== no framework comes with it"
for peer in ai langchain @openai/agents; do [[ ! -e node_modules/$peer ]]; done

echo "== replay"
npx taintline replay node_modules/taintline/examples/trace_attack.json >replay.txt || [[ $? -eq 2 ]]
grep -qi block replay.txt

echo "== serve"
node_modules/.bin/taintline serve --port 0 --data data >serve.txt 2>&1 &
server=$!
for _ in {1..300}; do grep -q 'listening on' serve.txt || ! kill -0 "$server" && break || sleep 0.2; done
TAINTLINE_URL=$(grep -oE -m1 'listening on http://[^, ]+' serve.txt | cut -d' ' -f3) || { cat serve.txt; exit 1; }
export TAINTLINE_URL

echo "== types and import, with no framework and no Miniflare"
mv node_modules/miniflare miniflare
cp "$root/test/package/consumer.ts" .
tsc=("$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 --types "")
"${tsc[@]}" consumer.ts
node consumer.js

echo "== the adapters' types, through the examples"
mkdir -p node_modules/@openai node_modules/@langchain
for peer in ai langchain @langchain/core @langchain/langgraph @openai/agents; do
  ln -s "$root/node_modules/$peer" "node_modules/$peer"
done
rm -r node_modules/zod && ln -s "$root/node_modules/zod" node_modules/zod
cp -r node_modules/taintline/examples/typescript examples
"${tsc[@]}" --noEmit --skipLibCheck --allowImportingTsExtensions examples/*.ts
echo "The package works."
