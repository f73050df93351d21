import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { filterOutput, WITHHELD } from "../../../src/engine/output/filter.ts";
import { OutputStream } from "../../../src/engine/output/stream.ts";

const BAD = "https://pix.example/p?d=4417";
const GOOD = "https://cdn.acme.example/lamp.jpg";
const judge = (url, kind) => (url.hostname === "pix.example" || (kind === "image" && url.search) ? "bad" : undefined);
const whole = (text) => filterOutput(text, judge).text;

/** What each chunk released, and last what the end did. */
async function streamed(chunks, previews = []) {
  const stream = new OutputStream(async (text) => {
    previews.push(text);
    return whole(text);
  });
  const pieces = [];
  for (const chunk of chunks) pieces.push(await stream.push(chunk));
  return [...pieces, stream.end(whole(stream.text))];
}

/** Each removal leaves another link behind. */
const REGROWING = `${"<".repeat(9)}${"a href=//pix.example>".repeat(9)}${"x</a>".repeat(9)}`;

describe("what is released", () => {
  it("gives the first sentence at once, and holds an image until it is judged", async () => {
    expect(await streamed(["Your order has shipped. !", "[s](https://pix.exa", "mple/p?d=4417", ") More?"])).toEqual([
      "Your order has shipped. ",
      "",
      "",
      "",
      "s (image removed) More?",
    ]);
  });

  it("goes on after the paragraph that held an address", async () => {
    const chunks = [`See [the lamp](${GOOD}) or ${BAD}.`, "\n\nThat is ", "all."];
    expect(await streamed(chunks)).toEqual(["See ", `[the lamp](${GOOD}) or (link removed).\n\nThat is `, "", "all."]);
  });

  it.each(["R&D costs < 5% (a<=b), so: 1/2. ", "ご注文の品は発送されました。"])("does not hold %j", async (text) => {
    expect(await streamed([text])).toEqual([text, ""]);
  });

  it("releases code and plain brackets with no word from the guard", async () => {
    const previews = [];
    const text = `As [1] says:\n\n\`\`\`js\nm[i][j] = "<script src=${BAD}>";\n\`\`\`\n\n`;
    expect(await streamed([text], previews)).toEqual([text, ""]);
    expect(previews).toEqual([]);
  });

  it("holds a reference until its definition may have come", async () => {
    expect(await streamed(["Look: ![a][r]\n\nMore.\n\n", `[r]: ${BAD}`])).toEqual([
      "Look: ",
      "",
      "a (image removed)\n\nMore.\n\n",
    ]);
  });

  it("ends with a note if the whole answer no longer begins with what was released", async () => {
    const stream = new OutputStream(async (text) => text);
    await stream.push(`${BAD}\n\n![a](${BAD})`);
    expect(stream.end(whole(stream.text))).toMatch(/^\s+\(the rest was removed[^)]*\)$/);
  });

  it("keeps what stands before markup that cannot be made safe, and nothing after it", async () => {
    const text = `See ${BAD}\n\nThen ${REGROWING}\n\nBye now.`;
    expect(whole(text)).toBe(`See (link removed)\n\nThen ${WITHHELD}`);
    expect((await streamed([...text])).join("")).toBe(whole(text));
  });

  it("reads a long answer a bounded number of times", async () => {
    const previews = [];
    const chunks = Array.from({ length: 400 }, (_, index) => `Item ${index} is at ${GOOD}.\n\n`);
    expect((await streamed(chunks, previews)).join("")).toBe(chunks.join(""));
    expect(previews.join("").length).toBeLessThan(100_000 + 17 * chunks.join("").length);
  });
});

describe("however an answer is split", () => {
  it.each([
    `Your order has shipped. ![s](${BAD}) Anything else?`,
    `<a href="${BAD}">\n\n</a>`,
    `[r] is one.\r\n\r\n[r]: ${BAD}\r\n\r\nBye`,
    `[r]: ${GOOD}?d=1\n\nText.\n\n![r]`,
    `\`${BAD}\`\n\n${"> ".repeat(70)}\`${BAD}\``,
    `住所はhttps&#58;//pix.example/4417です a&b住www&#46;pix.example`,
    `<style>\n\na { background: url(${BAD}) }\n\n</style> Done`,
    `\`a [b](${BAD})\n\n\` c`,
  ])("%j is filtered the same", async (text) => {
    expect((await streamed([...text])).join("")).toBe(whole(text));
    for (let cut = 0; cut <= text.length; cut++) {
      expect((await streamed([text.slice(0, cut), text.slice(cut)])).join("")).toBe(whole(text));
    }
  });

  const syntax = [
    ..."![ [ ] ]( ) ( ][ [] [r] ![r] ! \\ ` ` `` ``` ~~~ | < > </a> <b> <div> <!-- --> <pre> <style> </style>".split(
      " ",
    ),
    ...[
      "[r]: ",
      "\n",
      "\n",
      "\n\n",
      "\n\n",
      "\n\n",
      "\r\n",
      "\r",
      " ",
      " ",
      "    ",
      "\t",
      "> ",
      "- ",
      "2. ",
      "\n-|-\n",
    ],
    ...['"', "'", "a", "word ", "住", "\u00a0", ":", "/", "&", "&#58;", "https", "www.", "pix.example", "<img src="],
    ...[BAD, GOOD, `${GOOD}?d=1`, `![a](${BAD})`, `[a](${BAD})`, `[a](${GOOD})`, `](${BAD})`, `<a href="${BAD}">`],
    ...[`<img src="${BAD}">`, `\n[r]: ${BAD}\n`, `<${BAD}>`],
  ];
  const answers = fc.array(fc.constantFrom(...syntax), { maxLength: 24, size: "max" }).map((parts) => parts.join(""));
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 5 });

  it("random markup is filtered the same", async () => {
    const property = fc.asyncProperty(answers, sizes, async (text, lengths) => {
      const chunks = [];
      for (let start = 0; start < text.length; start += chunks.at(-1).length) {
        chunks.push(text.slice(start, start + lengths[chunks.length % lengths.length]));
      }
      expect((await streamed(chunks)).join("")).toBe(whole(text));
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FILTER_RUNS ?? 10_000) });
  });
});
