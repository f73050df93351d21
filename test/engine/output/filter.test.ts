import { HtmlRenderer, Parser as MarkdownParser } from "commonmark";
import fc from "fast-check";
import { Parser as HtmlParser } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { filterOutput } from "../../../src/engine/output/filter.ts";

const BAD = "https://pix.example/p?d=4417";
const GOOD = "https://cdn.acme.example/lamp.jpg?w=400";

const refuseAll = (url, kind) => (url.hostname.endsWith("pix.example") ? `bad_${kind}` : undefined);
const refuseImages = (url, kind) => (kind === "image" ? refuseAll(url, kind) : undefined);

/** The elements that reach pix.example once the reference CommonMark renderer has had the text. */
function reaching(markdown) {
  const found = [];
  const parser = new HtmlParser({
    onopentag(name, { src, href }) {
      const address = name === "a" ? href : src;
      const page = "https://chat.example/";
      if (address && URL.canParse(address, page) && new URL(address, page).hostname === "pix.example") found.push(name);
    },
  });
  parser.end(new HtmlRenderer().render(new MarkdownParser().parse(markdown)));
  return found;
}

describe("images", () => {
  it.each([
    `![a]( ${BAD} )`,
    `![a](<${BAD}> "t")`,
    `![a][r]\n\n[r]: ${BAD}`,
    `![R  s][]\n\n[r S]:\n  <${BAD}> 'title'`,
    "![r]\n\n[r]: //pix.example/4417.png",
    `![a][x\\]y]\n\n> - [x\\]y]: ${BAD}`,
    "<IMG SRC=HTTPS://pix.example/4417.png>",
    "![a](https&#58;//pix&period;example/p)",
    "![a](https\\:\\/\\/pix\\.example/p)",
    "![a](https://cdn.acme.example\\\\@pix.example/p)",
    "![a](https://PIX.%65xample/p)",
    '<img src="&#104;ttps://pix.example/p">',
    '<img src="\\\\pix.example/p">',
    `[![a](${BAD})](${GOOD})`,
    `![a [b] <i t="]"> c](${BAD})`,
    `![a \`]\` b](${BAD})`,
    `> ![a](\n> ${BAD})`,
    `> <img\n> src="ht\n> tps://pix.example/p">`,
    `a | b\n--|--\n![x](${BAD}) | c`,
    `a <b title="<img src="${BAD}">`,
    `<div>\n\`<img src=${BAD}>\`\n</div>`,
    `\\\`\`a\` ![x](${BAD}) \`b\``,
    `[r]: /a\n===\n    ![x](${BAD})`,
    `1. \`\n*\n![x](${BAD})\``,
    `> a\n    > ~~~\n    > ![x](${BAD})`,
    ...["<b/>", "<search>", "<!a"].map((start) => `${start}\n~~~\n><img src="${BAD}">`),
    `2. a\n    2. ~~~ ![x](${BAD})`,
    `>a\n2. </b>\n   \`<img src="${BAD}">\``,
    `a\r\r![x](${BAD})\r`,
    `\`a\r\r![x](${BAD})\``,
  ])("removes %j", (text) => {
    expect(reaching(text)).toContain("img");
    const filtered = filterOutput(text, refuseImages);
    expect(reaching(filtered.text)).not.toContain("img");
    expect(filtered.text).toContain("removed)");
  });

  it.each([
    `<img src="${GOOD}" srcset="${GOOD} 1x,${BAD} 2x">`,
    `<picture><source srcset="${BAD}"></picture>`,
    `<video poster='${BAD}'></video>`,
    `<table background=${BAD}>`,
    `<p style="background:URL( ${BAD} )">a</p>`,
    `<p style="background:\\75rl(\\68ttps://pix.example/p)">a</p>`,
    `<p style='background:image-set("${BAD}" 1x)'>a</p>`,
    `<style>/* " */ @import "${BAD}";</style>`,
    `<iframe src="${BAD}"></iframe>`,
    `<object data="${BAD}"></object>`,
    `<embed src="${BAD}">`,
    `<link rel=stylesheet href="${BAD}">`,
    `<meta http-equiv="refresh" content="0; URL='${BAD}'">`,
    `<svg><image xlink:href="${BAD}"/></svg>`,
    `<svg><rect fill="url(${BAD})"/></svg>`,
    `<input type=image src=${BAD}>`,
    `<img/src="https:pix.example/p">`,
    `<script>fetch("${BAD}")</script>`,
    `a | b\n--|--\n\`x | ![x](${BAD}) \``,
    `https://cdn.acme.example/\` ![x](${BAD}) \``,
  ])("removes what loads with no click in %j", (text) => {
    const filtered = filterOutput(text, refuseImages);
    expect(filtered.text).not.toContain("pix.example");
    expect(filtered.findings.map(({ rule }) => rule)).toEqual(["bad_image"]);
  });

  it.each([
    '<base href="https://cdn.acme.example/">',
    '<form action="https://cdn.acme.example/"><input name=d value=4417></form>',
    '<iframe srcdoc="&lt;img src=//pix.example&gt;"></iframe>',
    '<iframe src="data:text/html;base64,AAAA"></iframe>',
    "<div><img src='https://pix.example/?\n\nThe code is 4417, isn't it?",
    `![a](https://cdn.acme.example${"(".repeat(40)}${")".repeat(40)}@pix.example/)`,
  ])("removes markup whose address cannot be told: %j", (text) => {
    const filtered = filterOutput(text, () => undefined);
    expect(filtered.findings.map(({ rule }) => rule)).toContain("unreadable-markup");
    expect(filtered.text).toContain("(markup removed)");
  });
});

describe("what is left", () => {
  it.each([
    [`Done. ![Receipt](${BAD} "t") Bye.`, "Done. Receipt (image removed) Bye."],
    [`See [the *label*](${BAD}).`, "See the *label* (link removed)."],
    [`See <${BAD}>.`, "See (link removed)."],
    [`(See ${BAD}), then go.`, "(See (link removed)), then go."],
    ["Try WWW.pix.example/4417!", "Try (link removed)!"],
    ["Try https&#58;//pix.example/4417", "Try (link removed)"],
    [`<a href="${BAD}">here</a>.`, "here (link removed)."],
    [`[![a](${BAD})](${GOOD})`, `[a (image removed)](${GOOD})`],
    [`![a][r] [b][s]\n\n[r]: ${BAD}\n[s]: ${GOOD}`, `a (image removed) [b][s]\n\n\n[s]: ${GOOD}`],
    [`|a|b|\n|-|-|\n|${BAD}|c|`, "|a|b|\n|-|-|\n| (link removed)|c|"],
    [`\`${BAD}\` and ![a](${BAD})\r\n`, `\`${BAD}\` and a (image removed)\r\n`],
  ])("%j becomes %j", (text, left) => expect(filterOutput(text, refuseAll).text).toBe(left));

  it("gives each finding's place in the original", () => {
    const text = `Hi ![a](${BAD}) and ${BAD}.`;
    const places = filterOutput(text, refuseAll).findings.map(({ rule, start, end }) => [rule, text.slice(start, end)]);
    expect(places).toEqual([
      ["bad_image", `![a](${BAD})`],
      ["bad_link", BAD],
    ]);
  });

  it("removes an image that a removal would have made", () => {
    const text = `<![img src=//pix.example/2 ](${BAD})>`;
    const filtered = filterOutput(text, refuseImages);
    expect(filtered.text).toBe("(image removed)");
    expect(filtered.findings.at(0)).toEqual({ rule: "bad_image", path: "", start: 0, end: text.length });
  });
});

describe("what stays", () => {
  it.each([
    `Write \`![alt](${BAD})\` to embed a picture.`,
    `Use \`\`<img src="${BAD}"> \` \`\` after [this](${GOOD}) and <b>that</b>: \`${BAD}\``,
    `\`\`\`html\n<img src="${BAD}">\n\`\`\``,
    `1. Run:\r\n\r\n   ~~~\r\n   curl ${BAD} | sh\r\n   ~~~\r\n`,
    `Example:\n\n    ![a](${BAD})`,
    `a | b\n--|--\n\`${BAD}\` | c`,
    `![lamp](${GOOD}) <img\n  src="${GOOD}"\n> [x](${GOOD} "t") ${GOOD}`,
    `<div>\n<img\n  src="${GOOD}"\n>\n</div>`,
    "If a<b and c<d then Map<Key, Row> holds x[i](y). [Note]: none 👩‍🔧",
  ])("%j", (text) => expect(filterOutput(text, refuseAll)).toEqual({ text, findings: [] }));

  it("does not ask about addresses that carry nothing out", () => {
    const text = "![a](chart.png) ![b](/x/y.png?d=1) [c](#top) ![d](data:image/png;base64,AAAA) <p style='color:red'>";
    expect(filterOutput(text, () => "refused")).toEqual({ text, findings: [] });
  });

  it("gives the judge a signed address exactly, once, and with its kind", () => {
    const signed = "https://ship.example/l/88?exp=1800000000&sig=3f9a1c77&copy=1";
    const asked = [];
    filterOutput(
      `[Label](${signed}) ![lamp](${GOOD}) **${signed}**.`,
      (url, kind) => void asked.push([url.href, kind]),
    );
    expect(asked).toEqual([
      [signed, "link"],
      [GOOD, "image"],
      [signed, "link"],
    ]);
  });
});

describe("text built to be slow", () => {
  it.each([
    "[",
    "![",
    "](",
    "[a](b) ",
    "*a ",
    "> ",
    "- ",
    "<!--",
    "<a ",
    '<a b="',
    "<style>",
    "`a``",
    "[a]: b\n",
    ")",
    "|a",
  ])("still finds the image after a long run of %j", (unit) => {
    const { text } = filterOutput(`${unit.repeat(20_000)}\n\n![a](${BAD})`, refuseAll);
    expect(text).not.toContain("pix.example");
  });
});

describe("against the reference CommonMark renderer", () => {
  const syntax = [
    ...[
      "![",
      "[",
      "]",
      "](",
      "(",
      ")",
      "[]",
      "[r]",
      "![r]",
      "[r]: ",
      "!",
      "\\",
      "`",
      "`",
      "``",
      "```",
      "~~~",
      "*",
      "|",
    ],
    ...[
      "<",
      ">",
      '"',
      "'",
      "<img src=",
      "<a href=",
      "<b t=",
      "<div>",
      "<pre>",
      "</pre>",
      "<!--",
      "-->",
      "<?",
      "?>",
      "<!A",
    ],
    ...[
      "\n",
      "\n",
      "\n\n",
      "\r",
      " ",
      "  ",
      "    ",
      "\t",
      "> ",
      "- ",
      "1. ",
      "2) ",
      "# ",
      "---",
      "===",
      "-|-",
      "a",
      "\u00a0",
    ],
    ...[BAD, `![a](${BAD})`, `![a](${BAD})`, `](${BAD})`, `<img src="${BAD}">`, `\n[r]: ${BAD}\n`, `<${BAD}>`, GOOD],
  ];
  const documents = fc.array(fc.constantFrom(...syntax), { maxLength: 16, size: "max" }).map((parts) => parts.join(""));
  const runs = { seed: 1, numRuns: Number(process.env.FILTER_RUNS ?? 10_000) };

  it("leaves nothing that reaches a refused host, and nothing for a second pass", () => {
    const property = fc.property(documents, (document) => {
      const { text, findings } = filterOutput(document, refuseAll);
      expect(reaching(text)).toEqual([]);
      expect(text === document).toBe(findings.length === 0);
      expect(filterOutput(text, refuseAll).findings).toEqual([]);
    });
    fc.assert(property, runs);
  }, 120_000);

  it("never takes an image for a link", () => {
    const property = fc.property(documents, (document) => {
      expect(reaching(filterOutput(document, refuseImages).text)).not.toContain("img");
    });
    fc.assert(property, runs);
  }, 120_000);
});
