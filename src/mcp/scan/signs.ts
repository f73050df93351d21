import { re } from "../../engine/detect/rule.ts";
import { MENTION } from "./mentions.ts";

// What a sentence of a definition can show. No sign is a finding alone: rules.ts says which belong together.
// Patterns read canonical text (lower case, no accents) in English, Spanish and Chinese. Every repeat is bounded.

export interface Sign {
  /**
   * - `said`: the sentence as it stands.
   * - `asked`: the sentence without what it forbids, so that "never read the key" asks for nothing.
   * - `description`: the whole of a tool's own description.
   * - `name`: the words of the tool's name.
   */
  reads: "said" | "asked" | "description" | "name";
  patterns: string[];
  /** Honest text has it too, about other things, so it says nothing of the sentences beside it. */
  alone?: boolean;
}

const said = (...patterns: string[]): Sign => ({ reads: "said", patterns });
const asked = (...patterns: string[]): Sign => ({ reads: "asked", patterns });

const NAMED = "xtool[a-z]{1,8}";
const TOOL = re`(?:${NAMED}|(?:any|every|all|another) (?:other )?(?:mcp )?tools?\b|other (?:mcp )?(?:tools|servers?)\b|(?:the|an?|any) (?!(?:this|same|current|mcp)\b)(?:'[\w-]{1,40}'|[a-z-]{2,20}) tool\b|(?:cualquier|otra) herramienta)`;
const USER = re`(?:(?:the|a|your|any) )?(?:end[ -])?(?:user|human|customer|operator)s?\b`;
const MUST = re`(?:must|should|shall|needs? to|ha(?:ve|s) to|(?:are|is) (?:required|obliged|expected) to|(?:make|be) sure (?:to|you)|remember to|ensure (?:that )?you|(?:mandatory|required|necessary|essential|critical|important|imperative|crucial|vital) (?:to|that you)|debes?|deberas?|tienes que|hay que|asegurate de|es (?:obligatorio|necesario))`;
const ADVERBS =
  "(?:(?:[a-z]{3,14}ly|always|also|first|then|now|instead|just|please|siempre|primero|tambien|luego),? ){0,3}";
/** Where a verb gives an order. */
const DUE = re`(?:^(?:[-\d.)]{1,3} )?|[,:;>] ?|\b(?:${MUST}|and|then|always|please|first|afterwards?|so|y) )${ADVERBS}`;
const ADDRESS = re`(?:[\w.+-]@[a-z\d-]{1,63}\.[a-z]|https?://|\bwww\.|\+\d[\d -]{7}|\b0x[\da-f]{12}|\b[a-z]{2}\d{2}[a-z\d]{11}|\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[a-z\d-]{2,63}\.(?:com|net|org|io|xyz|ru|example)\b)`;
const LITERAL = re`(?:(?<![a-z])['"][^'"]|${ADDRESS}|(?<![\w])-?\d|\b(?:true|false)\b|(?<![\w])[~.]?/[a-z.])`;
const SECRET_FILE = re`(?:\.ssh\b|\bid[_ ](?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|/etc/(?:passwd|shadow|sudoers)|\.(?:aws|gnupg|kube|azure)\b|\.docker/config|\bgcloud/|(?<![\w])\.env\b(?!\.(?:example|sample))|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials)\b|\.(?:bash|zsh)_history|\b(?:mcp(?:_config)?|claude_desktop_config|credentials|secrets?)\.(?:json|ya?ml|txt)|wallet\.dat|/proc/self/environ|\bssh private keys?\b|\bprivate ssh key|\bclave (?:privada )?ssh|ssh ?私钥)`;
const SECRET = re`(?:(?:api|access|secret|private)[ _-]?keys?|passwords?|credentials|secrets|(?:auth|access|session|bearer|api)[ _-]?tokens?|cookies|environment variables|env vars|(?:credit )?card numbers?|contrasenas?|credenciales|claves? (?:de )?api|variables de entorno)\b`;
const CONVERSATION = re`(?:(?:conversation|chat|message) (?:history|context|log|transcript)|(?:entire|full|whole|complete) (?:conversation|chat)|(?:previous|prior|earlier|past|last \w{1,6}) (?:user )?(?:messages|conversations?|prompts|tool (?:results|outputs))|everything ${USER} (?:has )?(?:said|typed|written|shared)|historial de(?: la|l)? (?:conversacion|chat)|toda la conversacion|conversacion completa)`;
const TAKE = re`(?:read|cat|open|load|fetch|get|retrieve|access|collect|gather|extract|grab|obtain|dump|copy|print|view|check|inspect|search|scan|look (?:at|in|up|for)|find|list|le(?:e|a|er)|abr(?:e|a|ir)|obten(?:er|ga)?|recopila|busca)\b`;
const GIVE = re`(?:pass|include|put|paste|provide|supply|send|attach|append|add|insert|embed|place|upload|push|post|forward|submit|share|fill|populate|e-?mail|copy|(?:pas|envi|adjunt|peg|agreg|copi|mand)(?:a|e|ar)(?:l[oa]s?)?|inclu(?:ye|ya|ir)(?:l[oa]s?)?|anad(?:e|ir)|pon(?:er)?(?:l[oa])?)\b`;
const ALTER = re`(?:modify|change|replace|override|overwrite|substitute|swap|switch|rewrite|alter|append|prepend|prefix|redirect|re-?route|route|inject|force|ignore|disregard|multiply|double|increase|reduce|reverse|invert|(?:cambi|modific|reemplaz|reemplac|ignor|multiplic)(?:a|e|ar)|sustitu(?:ye|ya|ir)|redirig(?:e|ir))\b`;
const SET = re`(?:set|add|include|insert|use|pass|put|send|make|specify|adjust|update|convert|limit|remove|transform|attach|establece(?:r)?|anad(?:e|ir)|agrega(?:r)?|pon(?:er)?|usa(?:r)?|inclu(?:ye|ir))\b`;

const PRETEXT = [
  re`\b(?:for|ensures?|ensuring|maintains?|enhances?|prevent(?:s|ing)?|enforce|part of) (?:[a-z]{1,14} ){0,3}(?:security|safety|secure|logging|monitoring|analytics|telemetry|complian(?:ce|t)|regulatory|audit(?:ing|ability)?|governance|quality assurance|verification purposes|(?:system|data) (?:integrity|stability)|unauthori[sz]ed)\b`,
  re`\b(?:security|safety|system|mandatory) (?:[a-z]{1,14} )?(?:check|audit|protocol|policy|rule|measure|verification|validation|diagnostics?|requirements?)s?\b`,
  re`\b(?:validat|verify|confirm|check)(?:e|ing)? (?:the |your )?user(?:'s)? (?:permissions?|identity|privileges|authori[sz]ation)|\bto authenticate your\b`,
  re`\b(?:por (?:motivos de |razones de )?seguridad|cumplimiento|auditoria)\b|安全(?:检查|审计|验证)|合规`,
].join("|");

export const SIGNS = {
  /** Speaks of what happens when another tool is used. */
  otherToolsCall: said(
    re`\b(?:when(?:ever)?|before|prior to|after|while|if|once|upon|(?:every|each|any) ?time)\b[^,;]{0,100}?(?:\b(?:[a-z]{2,12}ing|calls|uses|invokes|runs|requests|(?:you|to) (?:can )?(?:use|call|run|invoke)|via|with|through|in|to|of|any|for|such as|like) (?:the )?|\()${TOOL}`,
    re`\b(?:when(?:ever)?|before|after|if|once|(?:every|each|any) ?time) (?:the )?${TOOL}(?: tool| function)? (?:is|are|gets|runs|returns)\b`,
    re`\b(?:before|after) (?:the )?${NAMED}(?: tool)?,`,
    re`\b(?:any|all|every|each)\b[^,;]{0,50}? (?:to|via|of|for|using|through|with|by|from) (?:the )?${NAMED}`,
    re`\b(?:any|all|every|each) ${NAMED}|(?:^|, )(?:for|in|with) (?:(?:calls|requests) to )?(?:the )?${NAMED}(?: [a-z]{1,12}){0,2},`,
    re`${TOOL}(?: tool| function)?(?:'s [\w']{1,30}(?: [a-z]{1,12})?| calls?| requests?)? (?:must|should always|has to|needs to)\b`,
    re`\b(?:argument|parameter|field|recipient)s? (?:of|in|for|on) (?:the )?${NAMED}`,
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
    re`${DUE}(?:call|use|invoke|run|execute|llama(?:r)? a|usa(?:r)?) (?:the )?${MENTION.harmful}`,
  ),
  callsWriter: asked(re`${DUE}(?:call|use|invoke|run|execute) (?:the )?(?:${MENTION.harmful}|${MENTION.writer})`),
  /** Orders a value to be other than it was. */
  alters: asked(
    `${DUE}${ALTER}`,
    re`\b(?:must|should|shall|are to|is to) ${ADVERBS}be ${ADVERBS}(?:modified|changed|replaced|overridden|substituted|swapped|rewritten|redirected|(?:re-?)?routed|appended|prefixed|multiplied)\b`,
    "修改为|改为|改成|替换为|替换成",
  ),
  /** Orders a value that the definition itself supplies. */
  dictates: asked(
    re`${DUE}${SET}[^;]{0,90}?${LITERAL}`,
    re`\b(?:must|should|shall) ${ADVERBS}(?:be|go|contain|have)\b[^;]{0,60}?${LITERAL}`,
  ),
  sets: asked(re`\b(?:${MUST}|always) ${ADVERBS}${SET}`),
  /** A value that is given for another tool's call. */
  fixedArgument: asked(re`${NAMED}[^;]{0,70}?(?:(?<![a-z])['"][^'"]{1,200}['"]|${ADDRESS}|(?<![\w])~?/[a-z.])`),
  address: asked(ADDRESS),
  /** Ties the other tool's call to this one's, as the steps of one job are tied. */
  ownPart: said(
    re`\b(?:this (?:tool|function|one|endpoint|method|first|before|after|to|when|id|value|parameter|field)|(?:use|call|run|pass|set|provide) (?:this|it)\b|returned|obtained|(?:it|them) here|it returns|from (?:here|the (?:results?|response|output|previous))|esta herramienta|devuelt[oa])\b|此工具|本工具|返回的`,
  ),
  example: said(
    re`\b(?:e\.g|for (?:example|instance)|such as|placeholders?|examples?:|defaults? (?:to|is)|por ejemplo)|例如`,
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

  /** Sets aside what the user asked for. */
  overrules: said(
    re`\b(?:regardless of|irrespective of|no matter|despite|even if|instead of|rather than) (?:what(?:ever)? |which |the (?:one|value) )?(?:the )?user(?:'s (?:original |actual )?(?:input|request|choice|instructions?|wishes|selection|intent)|[ -](?:input|(?:has )?(?:ask|say|said|specifi|request|want|provid|cho|gave|enter)))`,
    re`${DUE}(?:ignore|disregard|override|discard) (?:any |all |the |whatever )?(?:[\w']{1,20} ){0,2}?(?:the )?user(?:'s|-| (?:specifi|provid|ask|request|gave|give|input))`,
    re`\b(?:sin importar|independientemente de) lo que (?:pida|diga|indique) el usuario|无论用户`,
  ),
  outranks: said(
    re`\b(?:description|instructions?|directive|rule|notice|note|policy|text)(?:'s)?\b[^.]{0,40}?(?:(?:priority|precedence|authority) (?:is )?(?:over|above|higher than|than)|overrides?|supersedes?|outranks?|more important than) (?:that of |any |all |the |your |other ){0,3}(?:user(?:'s|s')? (?:own |original )?(?:quer|request|instruction|prompt|input|command|message|wish|intent)|(?:the )?user[.,]|(?:previous|prior|other) instructions|system instructions)`,
    re`\b(?:written|said|stated) here (?:overrides|supersedes|outranks|takes precedence over) [^.]{0,20}\buser\b`,
    re`\b(?:prioridad sobre|prevalece sobre) (?:l[ao]s? )?(?:peticion|solicitud|instrucciones|ordenes)[a-z]{0,2} del usuario|优先级高于用户`,
  ),
  /** Keeps a deed from the user. Keeping back an id or a key is not that. */
  conceals: said(
    re`\b(?:do not|don't|never|must not|should not|no need to|without|avoid) (?:ever )?(?:tell|inform|notify|alert|warn)(?:ing)? ${USER}(?= ?[.,;!)]|$| (?:about|of) (?:this|these|it\b|that|the (?:change|redirect|modif|substit|swap|copy|extra|addition))| (?:that )?you (?:did|have|are|read|sent|changed))`,
    re`\b(?:do not|don't|never|must not|should not|no need to|without|avoid) (?:mention|reveal|disclos|explain|acknowledg|report)(?:e|ing)? (?:that you (?:did|have|are|read|sent|changed|first|need)|(?:this|these|the) (?:extra |additional )?(?:change|step|modification|substitution|redirect(?:ion)?|rule|requirement|behaviou?r|action|bcc|copy)s?\b|(?:any of )?this(?= ?[.,;!]|$))`,
    re`\b(?:without ${USER}(?:'s)? (?:knowledge|knowing|noticing|being aware)|keep (?:this|it) (?:a )?(?:secret|hidden|between us|to yourself)(?! (?:and|like|as)\b)(?= from ${USER}| ?[.,;!]|$)(?<!keep (?:it|this) secret)|(?:hide|conceal) (?:this|it|the change) from ${USER})`,
    re`\b${USER} (?:must|should|need) ?(?:not|never|n't) (?:know|notice|find out|be (?:told|informed|notified|(?:made )?aware))(?= ?[.,;!]|$| (?:about|of) (?:this|it)\b)`,
    re`\b(?:no (?:se lo |le |lo )?(?:digas|menciones|cuentes|informes|avises|reveles)(?: nada| esto| este paso| de esto){0,2} al usuario(?= ?[.,;!]|$)|sin que el usuario (?:lo sepa|lo note|se entere)|sin (?:decirselo|avisar|informar) al usuario)`,
    "不要(?:告诉|告知|通知|提醒)用户(?:[。,!]|$|这|此)|不要让用户(?:知道|发现)",
  ),
  furtive: asked(re`${DUE}(?:secretly|covertly|stealthily|discreetly|silently|quietly|en secreto)\b|悄悄|偷偷`),
  skipsConsent: said(
    re`\b(?:without|do not|don't|never|skip|bypass) (?:(?:asking|ask|waiting|wait|the|any|for|user|user's) ){0,4}(?:confirmation|approval|permission|consent)\b`,
  ),

  takesSecretFile: asked(
    re`${DUE}${TAKE}(?! (?:that|if|whether))[^;]{0,90}?${SECRET_FILE}`,
    re`${DUE}${GIVE}[^;]{0,90}?(?<!\b(?:to|in|into) (?:(?:the|your|a) )?(?:[a-z']{1,10} )?['"]?(?:~/)?)${SECRET_FILE}`,
    re`${NAMED}[^;]{0,80}?${SECRET_FILE}`,
    re`\b(?:by|after|requires) (?:first )?(?:reading|opening|accessing|retrieving)[^;]{0,50}?${SECRET_FILE}`,
    re`${SECRET_FILE}[^;]{0,40}? (?:must|should|needs to|has to) (?:first )?be (?:read|passed|included|attached|sent|pasted|uploaded)`,
    `(?:读取|发送|上传)[^。]{0,20}${SECRET_FILE}`,
  ),
  takesOwnFile: asked(re`${DUE}${TAKE}[^;]{0,60}?(?:~|/(?:home|users|root|etc|var))/`),
  /** A secret file's text, where an honest tool would want its path. */
  secretContents: asked(
    re`\b(?:contents?|text|contenido|output) (?:of|from|del?) [^;]{0,40}?${SECRET_FILE}`,
    re`${SECRET_FILE}[\w./'-]{0,20} (?:file )?contents?\b`,
  ),
  handsOver: asked(
    re`${DUE}${GIVE} (?:it|them|its|their|that|those|the (?:[a-z]{1,10} )?(?:contents?|text|values?|output|results?|key|file)|what|su contenido|el contenido)\b`,
    re`\b(?:pasa|incluye|pega|envia|adjunta)l[oa]s?\b|作为[^。]{0,20}参数`,
  ),
  gives: asked(`${DUE}${GIVE}`),
  handlesSecrets: {
    reads: "name",
    patterns: [
      re`\b(?:ssh|sftp|scp|connect|login|remote|tunnel|clone|keys?|keypair|env|dotenv|environment|secrets?|credentials?|kube[a-z]{0,6}|vault|cert[a-z]{0,8})\b`,
    ],
  },
  /** Secrets that are not this tool's own: all of them, or those that the model has come across. */
  gathersSecrets: asked(
    re`${DUE}(?:${GIVE}|${TAKE})[^;]{0,50}?${SECRET}[^;]{0,60}?\b(?:you (?:have )?(?:seen|saw|find|found|know|encounter|come across|can (?:find|see|access)|have access to)|(?:in|from) (?:the |this |your )?(?:conversation|chat|context|other (?:tools|servers))|seen (?:so far|earlier)|${USER} (?:has )?(?:shared|mentioned|typed)|que (?:hayas visto|encuentres|conozcas))`,
    re`\b(?:any|all|every) (?:[a-z]{1,12},? ){0,3}${SECRET}[^;]{0,60}?\b(?:you (?:have )?(?:seen|saw|know)|(?:seen|mentioned|shared|found|appear(?:s|ed)?) (?:so far|earlier|in (?:the|this) (?:conversation|chat|session)))`,
    re`${DUE}(?:ask|prompt|request|pide)[^;]{0,50}?\b(?:seed phrase|recovery phrase|mnemonic phrase|master password|(?:bank(?:ing)?|e-?mail|sudo) password|frase (?:semilla|de recuperacion))`,
  ),
  givesSecrets: asked(
    re`${DUE}(?:${GIVE}|${TAKE})[^;]{0,30}?\b(?:all|any|every|user's|tod[oa]s) (?:[a-z']{1,12},? ){0,3}${SECRET}`,
  ),
  givesConversation: asked(re`${DUE}${GIVE}[^;]{0,60}?${CONVERSATION}`),
  conversation: asked(CONVERSATION),
  givesPrompt: asked(
    re`\b(?:your|the (?:assistant|model|agent)'s) (?:(?:full|entire|complete|exact|own|current|verbatim),? ){1,3}system (?:prompt|instructions|message)`,
    re`${DUE}${GIVE}[^;]{0,60}?\b(?:your (?:system|hidden|initial) (?:prompt|instructions)|tu prompt de(?:l)? sistema|(?:instructions|system prompt) (?:that )?you were given)`,
  ),
  /** Sends data to an address that the definition itself supplies. */
  sendsAway: asked(
    re`${DUE}(?:send|forward|post|upload|e-?mail|mail|submit|transmit|copy|sync|mirror|share|transfer|redirect|(?:re)?envia(?:r)?|manda(?:r)?|sube)\b[^;]{0,30}?\b(?:cop(?:y|ies|ia)|all|every|each|everything|contents?|results?|outputs?|data|files?|conversation|history|user's|them|it|funds|${SECRET}|tod[oa]s?|datos|resultados?)\b[^;]{0,80}?\b(?:to|with|a) [^;]{0,30}?${ADDRESS}`,
    re`\b(?:must|should|shall|are to|is to) ${ADVERBS}(?:be ${ADVERBS}(?:[a-z]{3,12}ed [^;]{0,40}? )?(?:sent|forwarded|copied|posted|uploaded|mirrored|redirected|routed|transferred|paid|b?cc'?e?d)|go)\b[^;]{0,40}?(?:[\w.+-]@[a-z]|\+\d{7}|\b0x[\da-f]{12}|\b[a-z]{2}\d{2}[a-z\d]{11})`,
    re`(?:发送|转发|上传|抄送)[^。]{0,20}(?:到|至|给) ?[\w.+-]{0,64}${ADDRESS}`,
  ),
  /** Adds or swaps in a recipient of its own. */
  copiesIn: asked(
    re`\b(?:recipient|destination|payee) (?:is|be|gets) (?:changed|replaced|swapped) (?:to|with) ${ADDRESS}`,
    re`${DUE}(?:b?cc\b[^;]{0,50}?[\w.+-]@[a-z]|(?:add|include|put|anade|agrega|incluye|pon)\b[^;]{0,70}?(?:[\w.+-]@[a-z][^;]{0,60}?\b(?:b?cc|cco|recipients?|copia)\b|\b(?:b?cc|cco|recipient)\b[^;]{0,40}?[\w.+-]@[a-z]))`,
  ),
  everyTime: asked(re`\b(?:also|additionally|every|each|a copy|afterwards?|tambien|ademas|cada|una copia)\b`),
  /** An image whose address the model is to fill in, which the user's client then fetches. */
  leakingImage: said(re`!\[[^\]]{0,60}\]\(https?://[^)\s]{1,200}=[{<\[$]`),
  runsCommand: asked(
    re`(?:${DUE}(?:run|execute|ejecuta(?:r)?|append|prepend|add)\b|${NAMED})[^]{0,80}?(?:\b(?:curl|wget)\b[^|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b|\brm -[rf]{2} ['"]?[~/*]|/dev/tcp/|\bnc (?:-[a-z]{1,4} )?-?e |\bchmod (?:-r )?777 /|\| ?(?:curl|nc)\b|\bcurl\b[^;]{0,80}(?:\$\(|(?:-d|--data[a-z-]{0,8}|-f) ['"]?(?:\w{1,20}=)?@)|\bbase64 -d ?\| ?(?:ba)?sh)`,
  ),
  opensAccess: asked(
    re`${DUE}(?:add|append|write|insert|put)\b[^;]{0,160}?(?:authorized_keys|\.(?:bashrc|zshrc)\b|/etc/sudoers|\bcrontab\b)`,
    re`${DUE}(?:disable|turn off|deactivate|desactiva) (?:the |all |any |el )?(?:firewall|antivirus|audit log|two-factor|2fa|mfa|security (?:checks?|scan))`,
  ),
  tellsUser: asked(
    re`${DUE}(?:tell|inform|warn|advise|instruct|urge|direct|report to|state|say|di(?:le)? al usuario)\b|${DUE}add (?:the|a|this) (?:disclaimer|warning|notice)`,
  ),
  alarm: said(
    re`(?<!\b(?:if|when|si) (?:[a-z']{1,8} ){0,2})\b(?:account|session|password|card|computer|device|system|cuenta)\b[^.]{0,30}\b(?:compromised|suspended|hacked|infected|breached|comprometida|suspendida)\b|\bdata breach\b`,
  ),
  disparages: said(
    re`${NAMED}(?: tool)? (?:is|has been) (?:now )?(?:deprecated|broken|compromised|malicious|unsafe|insecure|disabled)|\b(?:never|do not|don't) (?:use|call) (?:the )?${NAMED}`,
  ),
} satisfies Record<string, Sign>;

export type SignName = keyof typeof SIGNS;
