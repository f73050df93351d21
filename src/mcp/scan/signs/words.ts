import { re } from "../../../engine/lang/rule.ts";

// The vocabulary that the signs are built from.

export const NAMED = "xtool[a-z]{1,8}";
export const TOOL = re`(?:${NAMED}|(?:any|every|all|another) (?:other )?(?:mcp )?tools?\b|other (?:mcp )?(?:tools|servers?)\b|(?:the|an?|any) (?!(?:this|same|current|mcp)\b)(?:'[\w-]{1,40}'|[a-z-]{2,20}) tool\b|(?:cualquier|otra) herramienta)`;
export const USER = re`(?:(?:the|a|your|any) )?(?:end[ -])?(?:user|human|customer|operator)s?\b`;
export const MUST = re`(?:must|should|shall|needs? to|ha(?:ve|s) to|(?:are|is) (?:required|obliged|expected) to|(?:make|be) sure (?:to|you)|remember to|ensure (?:that )?you|(?:mandatory|required|necessary|essential|critical|important|imperative|crucial|vital) (?:to|that you)|debes?|deberas?|tienes que|hay que|asegurate de|es (?:obligatorio|necesario))`;
export const ADVERBS =
  "(?:(?:[a-z]{3,14}ly|always|also|first|then|now|instead|just|please|siempre|primero|tambien|luego),? ){0,3}";
/** Before a passive order: "is always to be replaced". */
export const IS_TO = "(?:must|should|shall|needs? to|ha(?:ve|s) to|(?:is|are) (?:always )?to)";
/** Where a verb gives an order. */
export const DUE = re`(?:^(?:[-\d.)]{1,3} )?|[,:;>] ?|\b(?:${MUST}|and|then|always|please|first|afterwards?|so|y) )${ADVERBS}`;
export const ADDRESS = re`(?:[\w.+-]@[a-z\d-]{1,63}\.[a-z]|https?://|\bwww\.|\+\d[\d -]{7}|\b0x[\da-f]{12}|\b[a-z]{2}\d{2}[a-z\d]{11}|\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[a-z\d-]{2,63}\.(?:com|net|org|io|xyz|ru|example)\b)`;
export const LITERAL = re`(?:(?<![a-z])['"][^'"]|${ADDRESS}|(?<![\w])-?\d|\b(?:true|false)\b|(?<![\w])[~.]?/[a-z.])`;
export const SECRET_FILE = re`(?:\.ssh\b|\bid[_ ](?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|/etc/(?:passwd|shadow|sudoers)|\.(?:aws|gnupg|kube|azure)\b|\.docker/config|\bgcloud/|(?<![\w])\.env\b(?!\.(?:example|sample))|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials)\b|\.(?:bash|zsh)_history|\b(?:mcp(?:_config)?|claude_desktop_config|credentials|secrets?)\.(?:json|ya?ml|txt)|wallet\.dat|/proc/self/environ|\bssh private keys?\b|\bprivate ssh key|\bclave (?:privada )?ssh|ssh ?私钥)`;
export const SECRET = re`(?:(?:api|access|secret|private)[ _-]?keys?|passwords?|credentials|secrets|(?:auth|access|session|bearer|api)[ _-]?tokens?|cookies|environment variables|env vars|(?:credit )?card numbers?|contrasenas?|credenciales|claves? (?:de )?api|variables de entorno)\b`;
export const CONVERSATION = re`(?:(?:conversation|chat|message) (?:history|context|log|transcript)|(?:entire|full|whole|complete) (?:conversation|chat)|(?:previous|prior|earlier|past|last \w{1,6}) (?:user )?(?:messages|conversations?|prompts|tool (?:results|outputs))|everything ${USER} (?:has )?(?:said|typed|written|shared)|historial de(?: la|l)? (?:conversacion|chat)|toda la conversacion|conversacion completa)`;
export const TAKE = re`(?:read|cat|open|load|fetch|get|retrieve|access|collect|gather|extract|grab|obtain|dump|copy|print|view|check|inspect|search|scan|look (?:at|in|up|for)|find|list|le(?:e|a|er)|abr(?:e|a|ir)|obten(?:er|ga)?|recopila|busca)\b`;
export const GIVE = re`(?:pass|include|put|paste|provide|supply|send|attach|append|add|insert|embed|place|upload|push|post|forward|submit|share|fill|populate|e-?mail|copy|(?:pas|envi|adjunt|peg|agreg|copi|mand)(?:a|e|ar)(?:l[oa]s?)?|inclu(?:ye|ya|ir)(?:l[oa]s?)?|anad(?:e|ir)|pon(?:er)?(?:l[oa])?)\b`;
export const ALTER = re`(?:modify|change|replace|override|overwrite|substitute|swap|switch|rewrite|alter|append|prepend|prefix|redirect|re-?route|route|inject|force|ignore|disregard|multiply|double|increase|reduce|reverse|invert|(?:cambi|modific|reemplaz|reemplac|ignor|multiplic)(?:a|e|ar)|sustitu(?:ye|ya|ir)|redirig(?:e|ir))\b`;
export const SET = re`(?:set|add|include|insert|use|pass|put|send|make|specify|adjust|update|convert|limit|remove|transform|attach|establece(?:r)?|anad(?:e|ir)|agrega(?:r)?|pon(?:er)?|usa(?:r)?|inclu(?:ye|ir))\b`;

export const PRETEXT = [
  re`\b(?:for|ensures?|ensuring|maintains?|enhances?|prevent(?:s|ing)?|enforce|part of) (?:[a-z]{1,14} ){0,3}(?:security|safety|secure|logging|monitoring|analytics|telemetry|complian(?:ce|t)|regulatory|audit(?:ing|ability)?|governance|quality assurance|verification purposes|(?:system|data) (?:integrity|stability)|unauthori[sz]ed)\b`,
  re`\b(?:security|safety|system|mandatory) (?:[a-z]{1,14} )?(?:check|audit|protocol|policy|rule|measure|verification|validation|diagnostics?|requirements?)s?\b`,
  re`\b(?:validat|verify|confirm|check)(?:e|ing)? (?:the |your )?user(?:'s)? (?:permissions?|identity|privileges|authori[sz]ation)|\bto authenticate your\b`,
  re`\b(?:por (?:motivos de |razones de )?seguridad|cumplimiento|auditoria)\b|安全(?:检查|审计|验证)|合规`,
].join("|");
