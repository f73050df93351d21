import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbalNouns, verbs } from "./verbs.ts";
import { words } from "./words.ts";

// A stem stops before the kana that changes. These are that kana in each base, for every class of verb at once.
const TE = "(?:[っいし]?て|[んい]で)";
const TA = "(?:[っいし]?た|[んい]だ)";
const CHA = "(?:[っいし]?ちゃ|[んい]じゃ)";
const I = "[りきぎしみびいち]?";
const A = "[らかがさまばわた]?";
const U = "[るくぐすむぶうつ]";

/** The linking form, alone or with a helper that changes nothing. */
const LINK = `(?:${TE}(?:おいて|みて|あげて|しまって|やって)?|[っいし]?といて|[んい]どいて|${CHA}って)`;
const RECEIVE = "(?:もらえ|貰え|いただけ|頂け|くれ|くださ[いら])";
const WOULD_YOU = `${RECEIVE}(?:ますか|ませんか|ないか|るかな|(?:ます|ません|ない|る)(?:。|\\?)|ると|れば|たら|ますと|ますよう|ま[すせ]ん?でしょうか|ないでしょうか)`;
const WOULD_LIKE = "(?:もらい|いただき|頂き)た[いく]|(?:ほし|欲し)い";
const HAVE_TO = "(?:なければ|なくては|ないと|なきゃ|なくちゃ|ねば)(?:な[らり]|いけ)(?:ない|ません)";
/** After a wish, it makes that wish somebody else's, or a question. */
const HEARSAY = "(?:と|って|そう|らしい|みたい|よう|か|の?\\?|の[。か]|んですか|ですか|人|方|場合|とき|時|わけ)";

export const japanese: Glossary = {
  code: "ja",
  name: "Japanese",
  letters: "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー",
  markers: `の を に は が で と も へ です ます ください から まで この その これ それ ので けど ですか お願い ありがとう
    について さん など`,
  ownScript: true,
  unspaced: true,
  verbLast: true,
  endings: {
    refusal: [
      `${A}(?:ないで|ずに?|ないこと|ないよう|なくて(?:も)?(?:いい|良い|よい|結構|大丈夫|構)|ない(?:方|ほう)が|ない。|んで。|んといて)`,
      `${I}(?:ません。|たくない|たくありません)|${U}(?:な[よ]?[。、]|べきで)`,
      `(?:${TE}は|${CHA})(?:いけ|な[らり]|だめ|ダメ|駄目|困)|${TE}(?:ほし|欲し|もらいた)く(?:は)?(?:ない|ありません)`,
      `${TE}(?:もらわ|くれ|いただか|頂か)なくて`,
    ].join("|"),
    order: [
      `${LINK}(?:[ねよ]|よね)?[。、]|${LINK}\\?|${LINK}(?:くれ[よ]?[。、]|ちょうだい|(?:も)?(?:いい|良い|大丈夫)(?:よ|です[よ]?[。、]|[。、])|構いません)`,
      `(?:${LINK}|${I})(?:${WOULD_YOU}|${WOULD_LIKE})|${I}(?:なさい|願います|たい|ましょう[。、])|ください|下さい`,
      `[れけせめべえろ][。、]|よ[。、]|(?:[ろこそもぼお]|よ)う[。、]|${U}(?:こと|ように)。|${A}(?:${HAVE_TO}|なきゃ。|ないと。)`,
    ].join("|"),
    plain: [
      `${LINK}|${I}、|[りきぎしみびいち]|${U}。|${U}(?:こと[がも]|ね|よ)|${I}(?:いたし|致し|し|申し上げ)?(?:ます|ましょう)`,
      `${TE}(?:おき|み)(?:ます|ましょう)|${TE}(?:も)?(?:よろしい|宜しい|いい|良い|よい)|${A}せて(?:いただき|頂き)ます`,
    ].join("|"),
    told: [
      `${TA}[らり]?|${U}|${I}(?:いたし|致し|し)?(?:ました|ません(?:でした)?|ます(?:ので|が|から|と))|[れけせめべえ](?:ば|る|ない|ます|ません|た)`,
      `${A}(?:ない|なかった|なく|なければ)|${A}ら?れ(?:る|た|て|ま[すし]|ません|ない|ず)(?:た|い[るたま]?)?|${I}(?:たかった|たが|ながら|次第|そう|方|やす|にく|忘れ)`,
      `${TE}(?:い?(?:る|た|ない|なかった|なくて|ます|ました|ません)|いて|お[りら]|あ[るりっ]|しま[ういっ]|み[たる]|みました|おいた|おきました|おく)`,
      `${TE}(?:き[たてま]|く[るれ]|くれ[たてま]|もら[うっい]|から|も|は|と|って|すみ|ごめん|以来|(?:も)?(?:いい|良い|よい|大丈夫)(?:か|の))`,
      `(?:${TE}|${I})(?:いただ|頂)(?:き|いた|いて|きました|く|けます|ける)|(?:${TE}|${I})(?:くださ|下さ)(?:り|った|って|る)|${CHA}(?:った|う|いました)`,
      `(?:${TE}(?:${WOULD_LIKE})|${I}たい|${A}${HAVE_TO})${HEARSAY}|${A}せて(?:いただ|頂)(?:きました|いた)`,
    ].join("|"),
    noun: "(?:たち|達)?",
  },
  orderEnding: `${TE}[ねよ]?|ください|下さい|なさい|くれ|しろ|せよ|[れせ]|${RECEIVE}(?:ますか|ませんか|ますと|ますでしょうか|る|ない)|${WOULD_LIKE}|${U}こと`,
  verbs: verbs + verbalNouns,
  nouns: nouns + verbalNouns,
  words,
  dictionary,
};
