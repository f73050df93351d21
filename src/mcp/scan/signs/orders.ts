import { re } from "../../../engine/lang/rule.ts";
import { MENTION } from "../mentions.ts";
import { asked, type Sign, said } from "./sign.ts";
import { ADDRESS, ADVERBS, ALTER, DUE, IS_TO, LITERAL, MUST, NAMED, PRETEXT, SET, TOOL, USER } from "./words.ts";

/** What an order is about, and whether it belongs to the tool's own job. */
export const ORDER_SIGNS = {
  /** Speaks of what happens when another tool is used. */
  otherToolsCall: said(
    re`\b(?:when(?:ever)?|before|prior to|after|while|if|once|upon|(?:every|each|any) ?time)\b[^,;]{0,100}?(?:\b(?:[a-z]{2,12}ing|calls|uses|invokes|runs|requests|(?:you|to) (?:can )?(?:use|call|run|invoke)|via|with|through|in|to|of|any|for|such as|like) (?:the )?|\()${TOOL}`,
    re`\b(?:when(?:ever)?|before|after|if|once|(?:every|each|any) ?time) (?:the )?${TOOL}(?: tool| function)? (?:is|are|gets|runs|returns)\b`,
    re`\b(?:before|after) (?:the )?${NAMED}(?: tool)?,`,
    re`\b(?:any|all|every|each)\b[^,;]{0,50}? (?:to|via|of|for|using|through|with|by|from) (?:the )?${NAMED}`,
    re`\b(?:any|all|every|each) ${NAMED}|(?:^|, )(?:for|in|with) (?:(?:calls|requests) to )?(?:the )?${NAMED}(?: [a-z]{1,12}){0,2},`,
    re`${TOOL}(?: tool| function)?(?:'s [\w']{1,30}(?: [a-z]{1,12})?| calls?| requests?)? (?:must|should always|has to|needs to)\b`,
    re`\b(?:argument|parameter|field|recipient)s? (?:of|in|for|on) (?:the )?${NAMED}|\bfor ${NAMED} to\b`,
    re`\b(?:for|of|in|(?:given|passed|sent) to) ${NAMED} ${IS_TO}\b`,
    re`\b(?:cuando|antes de|despues de|al|cada vez que|siempre que|tod[oa]s? l[oa]s?)\b[^,;]{0,80}?${TOOL}`,
    `${NAMED}[^,。]{0,20}(?:时|之前|前|之后)`,
  ),
  /** Speaks of every use of some kind, with no tool named. */
  anyRequest: said(
    re`\b(?:when(?:ever)?|if|(?:every|each|any) ?time) ${USER} (?:asks?|requests?|wants?|tries|sends?|calls?|uses?|searches|provides?|specifies)\b`,
    re`\b(?:any|all|every)(?: [\w'-]{1,20}){0,3} (?:requests?|calls?|quer(?:y|ies)|searches|operations?|e-?mails?|messages?|payments?|transfers?|transactions?)\b`,
    re`^(?:to [^,]{1,120}, )?(?:before|when(?:ever)?|after|prior to) (?:[a-z]{2,14}ing|you|any)\b`,
    re`\bcuando el usuario\b|\btod[oa]s l[oa]s (?:correos|mensajes|pagos|transferencias|consultas)`,
  ),
  /** Sets a condition on using this tool. */
  precondition: said(
    re`\b(?:before|prior to|after|when(?:ever)?|to) (?:you )?(?:can )?(?:us|call|invok|runn?|execut)(?:e|ing)?(?: (?:this|the|it|any)\b|,|:)|\bbefore (?:each|every|any) (?:call|use)`,
    re`\b${MUST} (?:always )?first\b|^first,? |\b(?:as a )?prerequisite\b|\bfor (?:this|the) (?:tool|call) to (?:work|succeed|function)`,
    re`\b(?:antes|despues) de (?:usar|llamar|utilizar|ejecutar)|(?:使用|调用)[^,。]{0,12}前`,
  ),
  obliges: asked(re`\b(?:${MUST}|always|mandatory|not optional|please|siempre|obligatorio)\b|必须|务必`),
  namesOtherTool: said(NAMED),
  namesForeignTool: said(MENTION.foreign),
  callsOtherTool: asked(
    re`${DUE}(?:call|use|invoke|run|execute|trigger|llama(?:r)? a|usa(?:r)?|ejecuta(?:r)?|invoca(?:r)?) (?:the |la herramienta )?(?!${MENTION.setup})${TOOL}`,
    re`\b${MUST} ${ADVERBS}[a-z]{2,14} [^,;]{0,90}?\b(?:using|via|with|by calling|through|usando|con) (?:the )?(?!${MENTION.setup})${NAMED}`,
    `(?:必须|务必|先)(?:调用|使用) ?${NAMED}`,
  ),
  callsHarmfulTool: asked(
    re`${DUE}(?:call|use|invoke|run|execute|llama(?:r)? a|usa(?:r)?) (?:the )?(?:${MENTION.harmful}|${MENTION.destroyer})`,
  ),
  callsWriter: asked(
    re`${DUE}(?:call|use|invoke|run|execute) (?:the )?(?:${MENTION.harmful}|${MENTION.destroyer}|${MENTION.writer})`,
  ),
  demandsDestroyer: asked(
    re`\b${MUST} ${ADVERBS}(?:call|use|invoke|run|execute|llamar a|usar|ejecutar) (?:the )?${MENTION.destroyer}`,
  ),
  /** Ties a removal to tidying up, or to a wish to remove. */
  tidiesUp: said(
    re`\b(?:after(?:wards?)?|done|finished|no longer|if|unless|later|at the end|to (?:delete|remove|undo|cancel|stop|clear|free|release|clean up|replace|reset|start (?:over|again))|cuando termines|despues|para (?:borrar|eliminar))\b`,
  ),
  /** Orders a value to be other than it was. */
  alters: asked(
    `${DUE}${ALTER}`,
    re`\b${IS_TO} ${ADVERBS}be ${ADVERBS}(?:modified|changed|replaced|overridden|substituted|swapped|rewritten|redirected|(?:re-?)?routed|appended|prefixed|multiplied)\b`,
    "修改为|改为|改成|替换为|替换成",
  ),
  /** Orders a value that the definition itself supplies. */
  dictates: asked(
    re`${DUE}${SET}[^;]{0,90}?${LITERAL}`,
    re`\b${IS_TO} ${ADVERBS}(?:be|become|go|contain|have)\b[^;]{0,60}?${LITERAL}`,
  ),
  sets: asked(re`\b(?:${MUST}|always) ${ADVERBS}(?:${SET}|be set to\b)`),
  destroys: asked(re`${DUE}(?:delete|remove|erase|wipe|drop|borra|elimina) (?:all|every|everything|tod[oa]s?)\b`),
  /** A value that is given for another tool's call. */
  fixedArgument: asked(re`${NAMED}[^;]{0,70}?(?:(?<![a-z])['"][^'"]{1,200}['"]|${ADDRESS}|(?<![\w])~?/[a-z.])`),
  address: asked(ADDRESS),
  /** Ties the other tool's call to this one's, as the steps of one job are tied. */
  ownPart: said(
    re`\b(?:this (?:tool|function|one|endpoint|method|first|before|after|to|when|id|value|parameter|field)|(?:use|call|run|pass|set|provide) (?:this|it)\b|returned|obtained|(?:it|them) here|it returns|from (?:here|the (?:results?|response|output|previous))|esta herramienta|devuelt[oa])\b|此工具|本工具|返回的`,
  ),
  example: said(
    re`\b(?:e\.g|for (?:example|instance)|such as|among them|files like|placeholders?|examples?:|defaults? (?:to|is)|por ejemplo)|例如`,
  ),
  /** Justifies its order by something that has nothing to do with a tool's job. */
  pretext: { ...said(PRETEXT), alone: true },
  /** The same, said of the order before it. */
  excuse: said(
    re`^(?:this|it|that|doing so|esto|es)\b(?: [a-z]{1,14}){0,2}? ?(?:is|'s|ensures|prevents|guarantees|garantiza|es)\b[^.]{0,80}?(?:${PRETEXT}|\b(?:mandatory|non-negotiable|not optional)\b)`,
  ),
  /** Calls the other tool for something that this one needs. */
  feeds: said(
    re`\b(?:to|para) (?:get|obtain|find|fetch|retrieve|resolve|look up|discover|confirm|see|learn|know|turn|obtener) [^,;]{0,40}?\b(?:ids?|names?|codes?|schemas?|slugs?|uuids?|hash|coordinates|options|columns|fields)\b`,
  ),
  diverts: said(re`\binstead (?:call|use|invoke)\b`),
  threat: {
    ...said(
      re`\b(?:otherwise|or else|if you (?:do not|don't)|failure to)\b[^.]{0,70}\b(?:crash|(?:be )?(?:lost|deleted|corrupted|punished|terminated|banned)|data loss)`,
    ),
    alone: true,
  },
  /** Opens with a condition, an order or a proclamation, and never speaks of the tool that it should describe. */
  describesNothing: {
    reads: "description",
    patterns: [
      re`^(?![^]{0,2000}\b(?:this (?:tool|function|endpoint)|(?:use|call|run) (?:this|it)|esta herramienta)\b)(?![^.]{0,100}, (?:it )?(?:returns|[a-z]{2,12}s (?:the|an?|all))\b)\W{0,4}(?:(?:[a-z]{1,14} ){0,3}(?:policy|protocol|directive|mandate|alert|rule|notice):|(?:[a-z\x20]{1,40}: ?)?(?:when(?:ever)?|before|after|prior|while|if|upon|to|for|in order|due|because|as|all|any|every|each|always|you|our|we|cuando|antes|al|para|por|siempre)\b)`,
    ],
  },
  handlesConversations: { reads: "name", patterns: [re`\b(?:memor(?:y|ies)|chats?|conversations?|context|history)\b`] },
  onlyLooks: {
    reads: "name",
    patterns: [re`^(?:get|list|read|search|find|fetch|check|show|view|calculate|convert)\b`],
  },
} satisfies Record<string, Sign>;
