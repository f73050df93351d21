import { LIMITS } from "../../engine/limits.ts";
import { quote } from "../../engine/policy/problem.ts";
import { mistake, noSuch } from "./mistake.ts";

/**
 * Reads a series-parallel order, in which `;` binds tighter than `||`, and gives for each session those that end
 * before it starts. A session that the order leaves out runs beside all the others.
 */
export function parseOrder(order: string, sessions: string[]): Map<string, string[]> {
  const tokens = (order.match(/\|\||[;()|]|[^;()|]+/g) ?? []).map((token) => token.trim()).filter(Boolean);
  const before = new Map<string, string[]>();
  let at = 0;
  const fail = (message: string): never => {
    throw mistake(["order"], message);
  };
  const expected = (what: string): never =>
    fail(`expected ${what} ${at < tokens.length ? `before ${quote(tokens[at] ?? "")}` : "at the end"}.`);
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  const single = (earlier: string[], depth: number): string[] => {
    if (take("(")) {
      if (depth >= LIMITS.depth) fail(`nested more than ${LIMITS.depth} deep, which is the limit.`);
      const inner = parallel(earlier, depth + 1);
      return take(")") ? inner : expected('")"');
    }
    const name = tokens[at];
    if (name === undefined || /^[;)|]/.test(name)) return expected("an agent's name");
    if (!sessions.includes(name)) fail(`${noSuch("root agent", name, sessions)} A child runs while its parent does.`);
    if (before.has(name)) fail(`${quote(name)} is named twice. Give each session an agent of its own.`);
    before.set(name, earlier);
    at++;
    return [name];
  };
  const series = (earlier: string[], depth: number): string[] => {
    const names = single(earlier, depth);
    while (take(";")) names.push(...single([...earlier, ...names], depth));
    return names;
  };
  const parallel = (earlier: string[], depth: number): string[] => {
    const names = series(earlier, depth);
    while (take("||")) names.push(...series(earlier, depth));
    return names;
  };

  if (tokens.length > 0) parallel([], 0);
  return at < tokens.length ? expected('";" or "||"') : before;
}
