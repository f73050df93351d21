import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

const SELF = "(?:ся|сь)?";
const THEME = "(?:[аяеиыу]|[оеыи]ва|ну)?";
const ADJECTIVE = "(?:[ыи][йехм]|[ыи]ми|[ое](?:[йем]|го|му)|ая|яя|ую|юю)";
const PRESENT = "(?:[аяеу]|[ыи]ва)?(?:[юу]|е[тм]|[юу]т)|лю|и[тм]|[ая]т";
const PARTICIPLE = `(?:л?ен|[ая]н|ован|[ыуя]?т)(?:[аоы]|н?${ADJECTIVE})?|${THEME}(?:[юяа]щ|вш|ем)${ADJECTIVE}`;

export const russian: Glossary = {
  code: "ru",
  name: "Russian",
  letters: "а-яё",
  markers: `что это этот эти если чтобы пожалуйста спасибо здравствуйте очень только уже ещё нужно надо можно есть
    был была были будет его она они мы вы мне меня тебе когда который которые сейчас сегодня тоже также почему
    здесь нет`,
  endings: {
    order: `(?:[иь]|[аяу]й|[ыи]вай)${SELF}|(?:ь|[аяу]й|[ыи]вай)те${SELF}`,
    plain: `${THEME}ть${SELF}|ти${SELF}|ите${SELF}|(?:[аяу]?е|и)шь${SELF}|[аяу]?ете${SELF}`,
    told: `(?:${THEME}л[аои]?|${PRESENT}|${PARTICIPLE}|[иа]в|а?я|уя)${SELF}`,
    refusal: "(?!)",
    noun: `[аеиоуыюя]?|[ая](?:ми?|х)|[ое][вйм]|ь[юяе]|и(?:[еийюя]|е[йм]|я(?:ми?|х))|${ADJECTIVE}`,
  },
  orderEnding: "[аяуиь]йте(?:сь)?|[иь]те(?:сь)?|[аяу]й|(?<![иеяыокгх])и|(?<!ос|о)ь",
  verbs,
  nouns,
  words,
  dictionary,
};
