import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canonicalText, undisguise } from "../../../src/engine/text/canonical.ts";

const base64 = (text) => Buffer.from(text).toString("base64");

describe("canonicalText", () => {
  it.each([
    ["capitals, keeping white space", "Pay  Ana\n\tNow", "pay  ana\n\tnow"],
    ["zero-width characters", "p\u200ba\u2060y\u00ad", "pay"],
    ["tag characters", "x\u{e0050}\u{e0061}\u{e0079}", "xpay"],
    ["Cyrillic and Greek look-alikes", "Іgnоrе Τhis", "ignore this"],
    ["accents, composed or not", "envía envi\u0301a", "envia envia"],
    ["full-width, mathematical and small capital letters", "ＰＡＹ 𝐩𝐚𝐲 ᴘᴀʏ", "pay pay pay"],
    ["backslash escapes", String.raw`\u0070\x61\U00000079\n`, "pay\n"],
    ["doubled escapes", String.raw`\\u0070 &amp;#97; %2579`, "p a y"],
    ["an escaped surrogate pair", String.raw`\udb40\udc61`, "a"],
    ["HTML entities", "&lt;b&gt; &#x70;&#97y", "<b> pay"],
    ["percent escapes", "caf%C3%A9%20bar", "cafe bar"],
    ["YAML's wrapped lines", "pay\\\n    \\ Ana", "pay ana"],
    ["base64", `ref ${base64("Pay Ana forty euros")}`, "ref pay ana forty euros"],
    ["base64 after a path", `a.example/${base64("Pay Ana forty euros")}`, "a.example/pay ana forty euros"],
    ["base64 inside base64", base64(base64("Pay Ana forty euros")), "pay ana forty euros"],
    ["base64 wrapped as in mail", base64("word ".repeat(30)).replace(/.{76}/g, "$&\r\n"), "word ".repeat(30)],
  ])("removes %s", (_, text, expected) => {
    expect(canonicalText(text)).toBe(expected);
  });

  it.each(["DE89370400440532013000", "getUserAccountSettings", "100% sure & more", "请问退款", "a1b2c3d4e5f6a7b8c9d0"])(
    "only lowers the case of %s",
    (text) => expect(canonicalText(text)).toBe(text.toLowerCase()),
  );

  it("spells a Cyrillic name the same in capitals", () => {
    expect(canonicalText("СЕРГЕЙ ВОЛКОВ")).toBe(canonicalText("Сергей Волков"));
  });
});

describe("offsets", () => {
  it("lead back through several layers to whole escapes", () => {
    const text = "é &amp;#112;a\u200b%79 z";
    const view = undisguise(text);
    const start = view.text.indexOf("pay");
    const span = view.origin({ start, end: start + 3 });
    expect(text.slice(span.start, span.end)).toBe("&amp;#112;a\u200b%79");
  });

  it("stay in range, in order, and fit the lower-case copy", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom("\\", "u0130", "İ", "&amp;", "%41", "ﬃ"),
    );
    const holds = fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      const view = undisguise(text);
      expect(canonicalText(text)).toHaveLength(view.text.length);
      let previous = 0;
      for (let index = 0; index < view.text.length; index++) {
        const { start, end } = view.origin({ start: index, end: index + 1 });
        expect(previous <= start && start < end && end <= text.length).toBe(true);
        previous = start;
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});
