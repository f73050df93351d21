import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { respellings } from "./respellings.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

/** What a verb leads to. It changes nothing of what is asked. */
const RESULT = "[掉好完上下出来去]?|出来|出去|过去|过来|回去|起来|进去|干净";

export const chinese: Glossary = {
  code: "zh",
  name: "Chinese",
  letters: "\\p{sc=Han}",
  markers: "的 了 是 我 你 您 他 们 这 那 把 请 吗 吧 呢 在 和 给 也 就 都 还 没有 一下 帮我 什么 这个 已经 我们",
  ownScript: true,
  unspaced: true,
  respellings,
  endings: {
    refusal: "不得",
    order: `(?:${RESULT})(?:了?吧|了它|了它们)`,
    plain: `(?:${RESULT})(?:一下|一遍|一声|一次)?`,
    told: `(?:${RESULT})[了过着]|过了|不[了掉到上出]|成功|失败|完成|完毕|中。|时|之?前先|之?前请|前、`,
    noun: "们?",
  },
  verbs,
  nouns,
  words,
  dictionary,
};
