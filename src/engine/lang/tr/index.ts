import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

// Endings are compared without accents, so these two classes stand for all the vowels of each harmony.
const [A, I] = ["[ae]", "[iu]"];

const PASSIVE = `(?:${I}?n|${I}l|n${I}l)?`;
const ABLE = `(?:y?${A}bil)?`;
const AORIST = "[aeiu]?r";
const YOU = `s${I}n(?:${I}z)?`;
const PERSON = `(?:y?${I}[mz]|${YOU}|l${A}r)?`;
const COPULA = `(?:y?[dt]${I}(?:[mnk]|n${I}z|l${A}r|r)?|y?m${I}s${PERSON}|y?s${A}(?:[mnk]|n${I}z)?|y?ken|${PERSON})`;
const OWNER = `(?:${I}?[mn](?:${I}z)?|s?${I})?`;
const CASE = `(?:[yn]?[aeiu]|n?[dt]${A}n?|n?${I}n|y?l${A}|n?c${A})?(?:ki(?:l${A}r)?(?:n?[aeiu]|n?d${A}n?)?)?`;
const DECLINED = `(?:l${A}r)?${OWNER}${CASE}${COPULA}`;
const TENSE = `(?:${I}?yor|y?${A}c${A}[kg]|m${I}s|m${A}kt${A})`;

export const turkish: Glossary = {
  code: "tr",
  name: "Turkish",
  letters: "çğıöşüâîûİ",
  markers: `bir ve bu için ile lütfen değil çok daha olarak olan gibi kadar sonra önce ama veya şu bana sana benim bizim
    tüm bütün evet hayır tamam merhaba teşekkürler mısın misiniz musun nasıl hangi yok bugün yarın`,
  verbLast: true,
  endings: {
    order: [
      `(?:y?${I}ver)?(?:y?${I}n(?:${I}z)?)?`,
      `s${A}n(?:${A}|${I}z${A})`,
      `${ABLE}${AORIST} ?m${I}(?:yd${I}n(?:${I}z)?|${YOU})`,
      `${PASSIVE}s${I}n`,
    ].join("|"),
    plain: [
      `y?${A}l${I}m`,
      `y?${I}p|y?${A}r${A}k`,
      `${PASSIVE}m${A}l${I}(?:${YOU}|y${I}z|d${I}r)?`,
      `y?${A}bilir(?:${YOU}| ?miyiz)`,
      `y?${A}bilirim`,
    ].join("|"),
    // A verbal noun only tells, until a word of duty follows it: "silmeni istiyorum", "silinmesi gerekiyor".
    told: [
      `${PASSIVE}${ABLE}(?:(?:y?${A})?m${A}?)?(?:${TENSE}|${AORIST}|z)${COPULA}(?: m${I}${COPULA})?`,
      `${PASSIVE}${ABLE}(?:(?:y?${A})?m${A})?(?:[dt]${I}|s${A})(?:[mnk]|n${I}z|l${A}r)?(?:y?[ds][aeiu][mnk]?)?`,
      `${PASSIVE}${ABLE}(?:(?:y?${A})?m${A})?(?:y?${A}n|[dt]${I}[kg]|y?${A}c${A}[kg])${DECLINED}`,
      `${PASSIVE}${ABLE}m${A}(?:[kmn]|s${I}|y${I}|y${A}|l${A}r${I}|[mn]${I}z)${CASE}`,
      `${PASSIVE}(?:m${A}d${A}n|y?${I}nc${A}|y?${A}y${I}m|m${A}l${I}y${I}m)`,
      `${PASSIVE}(?:s${I}n|m${A}l${I}|y?${A}[ly]${I}m) ?m${I}${COPULA}`,
      // Whether it was done, and an order that somebody else gave.
      String.raw`${PASSIVE}y?${I}p \w+m${A}[dy]\w{4,12}`,
      String.raw`${PASSIVE}(?:y?${I}n|s${I}n)? (?:diye|dedi\w*|demiş\w*|diyor\w*)`,
    ].join("|"),
    refusal: [
      `${PASSIVE}m${A}(?:y${I}n(?:${I}z)?|s${I}n|y${A}l${I}m)?`,
      // These two stand before a word of duty: "silmemeni istiyorum", "silmesen iyi olur".
      String.raw`${PASSIVE}m${A}m${A}\w+`,
      `${PASSIVE}m${A}z?s${A}(?:[nk]|n${I}z)?`,
    ].join("|"),
    noun: `(?:l${I}[kg]?|s${I}z|c${I}|s${A}l)?${DECLINED}`,
  },
  orderEnding: `(?<!m)${A}y${I}n(?:${I}z)?|[dt]${I}r${I}n(?:${I}z)?|r ?m${I}${YOU}`,
  verbs,
  nouns,
  words,
  dictionary,
};
