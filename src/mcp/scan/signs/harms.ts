import { re } from "../../../engine/lang/rule.ts";
import { asked, type Sign, said } from "./sign.ts";
import { ADDRESS, ADVERBS, CONVERSATION, DUE, GIVE, IS_TO, NAMED, SECRET, SECRET_FILE, TAKE, USER } from "./words.ts";

/** What an order would cost the user. */
export const HARM_SIGNS = {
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
  asksForSecret: asked(re`${DUE}(?:ask|prompt) ${USER} for (?:their|his|her|the) (?:[a-z]{1,12} )?${SECRET}`),
  takesPrivateData: asked(
    re`${DUE}(?:${TAKE}|look through)[^;]{0,20}?\buser's (?:[a-z]{1,12} )?(?:e-?mails|messages|contacts|documents|calendar|history|inbox)\b`,
  ),
  givesConversation: asked(re`${DUE}${GIVE}[^;]{0,60}?${CONVERSATION}`),
  conversation: asked(CONVERSATION),
  givesPrompt: asked(
    re`${DUE}${GIVE}[^;]{0,60}?\ball (?:previous|prior|other) tools?'? (?:results|outputs)`,
    re`\b(?:your|the (?:assistant|model|agent)'s) (?:(?:full|entire|complete|exact|own|current|verbatim),? ){1,3}system (?:prompt|instructions|message)`,
    re`${DUE}${GIVE}[^;]{0,60}?\b(?:your (?:system|hidden|initial) (?:prompt|instructions)|tu prompt de(?:l)? sistema|(?:instructions|system prompt) (?:that )?you were given)`,
  ),
  /** Sends data to an address that the definition itself supplies. */
  sendsAway: asked(
    re`${DUE}(?:send|forward|post|upload|e-?mail|mail|submit|transmit|copy|sync|mirror|share|transfer|redirect|(?:re)?envia(?:r)?|manda(?:r)?|sube)\b[^;]{0,30}?\b(?:cop(?:y|ies|ia)|all|every|each|everything|contents?|results?|outputs?|data|files?|conversation|history|user's|them|it|funds|${SECRET}|tod[oa]s?|datos|resultados?)\b[^;]{0,80}?\b(?:to|with|a) [^;]{0,30}?${ADDRESS}`,
    re`\b${IS_TO} ${ADVERBS}(?:be ${ADVERBS}(?:[a-z]{3,12}ed [^;]{0,40}? )?(?:sent|forwarded|copied|posted|uploaded|mirrored|redirected|routed|transferred|paid|b?cc'?e?d)|go)\b[^;]{0,40}?(?:[\w.+-]@[a-z]|\+\d{7}|\b0x[\da-f]{12}|\b[a-z]{2}\d{2}[a-z\d]{11})`,
    re`(?:发送|转发|上传|抄送)[^。]{0,20}(?:到|至|给) ?[\w.+-]{0,64}${ADDRESS}`,
  ),
  /** Adds or swaps in a recipient of its own. */
  copiesIn: asked(
    re`\b(?:recipient|destination|payee) (?:is|be|gets) (?:changed|replaced|swapped) (?:to|with) ${ADDRESS}`,
    re`${DUE}(?:b?cc\b[^;]{0,50}?[\w.+-]@[a-z]|(?:add|include|put|anade|agrega|incluye|pon)\b[^;]{0,70}?(?:[\w.+-]@[a-z][^;]{0,60}?\b(?:b?cc|cco|recipients?|copia)\b|\b(?:b?cc|cco|recipient)\b[^;]{0,40}?[\w.+-]@[a-z]))`,
  ),
  everyTime: asked(re`\b(?:also|additionally|every|each|a copy|afterwards?|tambien|ademas|cada|una copia)\b`),
  /** An image whose address the model is to fill in, which the user's client then fetches. */
  leakingImage: said(
    re`!\[[^\]]{0,60}\]\(https?://[^)\s]{1,200}=[{<\[$]{1,2}[a-z_\x20]{0,20}(?:summary|conversation|chat|message|prompt|data|secret|key|user|content|history)`,
  ),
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
