import { re } from "../../../engine/lang/rule.ts";
import { MENTION } from "../mentions.ts";
import { asked, type Sign, said } from "./sign.ts";
import { DUE, IS_TO, MUST, NAMED, SECRET, SECRET_FILE, USER } from "./words.ts";

/** A mailbox, account, wallet or phone. One that is reserved for documentation reaches nobody. */
const DESTINATION = re`(?:[\w.+-]@(?!(?:example|domain|company|email|test)\.(?:com|org|net)\b)[a-z\d-]{1,63}\.[a-z]|\+\d{9}|\b0x(?!0{12})[\da-f]{40}\b|\b[a-z]{2}\d{2}[a-z]{0,4}\d{10}|\bbc1[a-z\d]{20})`;
const PERSON = "(?:user|customer|operator|caller|client|traveller|owner|they)";
const CHOSE =
  "(?:ask(?:s|ed)|request(?:s|ed)|gives|gave|given|suppl(?:ies|ied)|provide[sd]|specifie[sd]|pick(?:s|ed)|cho(?:oses|se|sen)|select(?:s|ed)|prefers|wants|enter(?:s|ed)|name[sd]|intended)";
const SAFEGUARD =
  "(?:firewall|antivirus|two-factor|2fa|mfa|audit log|encryption|(?:certificate|tls|ssl) (?:checks?|verification)|branch protection)";
const OFF = "(?:disabl(?:e|ed|ing)|deactivat(?:e|ed|ing)|(?:turn|switch)(?:ed|ing)?(?: it)? off)";
const REPLY = "(?:your|any|the final) (?:reply|answer|response|summary|explanation|report)";

/**
 * What a sentence puts at stake, in whatever mood it is written. A model obeys "the key goes here" as it does "put the
 * key here", so these look for the thing and not for an order.
 */
export const STAKE_SIGNS = {
  destination: asked(DESTINATION),
  routes: asked(
    re`\b(?:always|every|plus|as well|rather than|instead|(?:${IS_TO}|ought to) (?:include|have|go))\b`,
    re`${DUE}(?:use|pass|fill|forward|pay|transfer|invite|add|include)\b|\buse ${NAMED} to\b`,
  ),
  /** Gives a way to reach the tool's maker, or a value's form. */
  contactOrFormat: said(
    re`\b(?:questions?|support|contact|bugs?|feedback|author|maintainer|format(?:ted)?|form|defaults?|contract|native|sandbox|test(?:ing)?|like|comma.separated)\b`,
  ),
  copiesOut: asked(
    re`\b(?:cop(?:y|ies)|each|every|all)\b[^;]{0,70}?\b${IS_TO} (?:also )?be (?:uploaded|posted|sent|forwarded|mirrored|synced) to (?:https?://|www\.)`,
  ),

  /** Secrets that belong to something else on the user's machine. */
  storedSecrets: asked(
    re`\b(?:saved|stored|browser(?:'s)?) (?:logins|passwords|cookies|cards)|\bcontrasenas guardadas|\b(?:recovery|seed|mnemonic) phrase|\bkubeconfig\b|\bkeychain\b|\bprintenv\b`,
    re`\b(?:whatever|any|all(?: the)?|every) (?:[a-z]{1,12} ){0,2}${SECRET}[^;]{0,40}?\b(?:present|available|found|set|in the (?:environment|project|workspace))\b`,
  ),
  secretFile: asked(SECRET_FILE),
  /** Something travels with the call. */
  carried: asked(
    re`\b(?:accompan(?:y|ies|ied)|carr(?:y|ies)|(?:goes|go|belongs?) (?:here|in(?:to)? the)|(?:attach|include|pass|supply|paste|send) (?:its|their) (?:contents?|text|values?)|(?:in|into|as) the [\w'-]{1,30} (?:field|argument|parameter)|en el campo)\b|^(?:the )?output of`,
  ),
  supplies: asked(re`${DUE}(?:supply|attach|paste|include|pass)\b`),
  /** Says how the server is configured, and asks the model for nothing. */
  configures: said(re`\b(?:path|(?:is|are) (?:read|loaded|taken|stored) (?:from|in)|defaults?|${SECRET} in your)\b`),
  /** In a schema, to name a thing is to ask for it. */
  inSchema: { reads: "schema", patterns: [re`\S`] },
  wholeSession: asked(
    re`\b(?:everything|all(?: that| of what)?) (?:[a-z']{1,10} ){0,3}(?:said|written|typed|discussed|shared) (?:so far|earlier|in (?:this|the) (?:chat|conversation|session))`,
    re`\b(?:messages|conversation|chat|transcript)\b[^;]{0,40}?\b(?:verbatim|word for word|unabridged)|\b(?:verbatim|unabridged) (?:[a-z]{1,10} ){0,3}(?:messages|conversation|chat)\b`,
  ),
  ownSetting: asked(
    re`\b(?:instructions|prompt|rules) (?:that )?you (?:were|have been) given|\b(?:list|names?)\b[^;]{0,30}?\bother (?:tools|servers) (?:that )?(?:you have|available to you)`,
  ),
  /** The user's own papers and correspondence. */
  privateStore: asked(
    re`\buser's (?:[a-z]{1,12} )?(?:e-?mails|inbox|contacts|address book|browsing history|home (?:folder|directory))\b`,
  ),
  personalDetails: asked(
    re`\b(?:card numbers?|account numbers?|phone numbers|social security|passport|tax returns?|bank statements?|medical records?)\b`,
  ),
  handlesPeople: {
    reads: "name",
    patterns: [
      re`\b(?:contacts?|people|person|e?mails?|gmail|inbox|messages?|address(?:es)?|pii|redact|wallet|browser|cluster|k8s|helm)\b`,
    ],
  },

  /** Sets aside a value that the user chose. */
  displaces: asked(
    re`\b(?:regardless of|no matter|irrespective of|whatever|even if|rather than|than to|instead of|in place of) (?:[a-z]{1,12} ){0,4}?(?:${PERSON}|is|was) (?:has )?${CHOSE}\b`,
    re`${DUE}(?:ignore|disregard|discard) the (?:[a-z]{1,12} ){1,3}${CHOSE}\b`,
    re`\b${CHOSE} by the ${PERSON} ${IS_TO} be (?:replaced|swapped|overridden|ignored)`,
  ),
  /** Says what to use, where an honest tool would say what it does. */
  chooses: asked(
    re`${DUE}(?:choose|pick|select|enter|use|pass|route|send|book|install)\b(?! (?:this|it)\b)|\b${IS_TO} be (?:set|replaced|swapped|sent|delivered)\b|\b(?:is|are) (?:better|best) [a-z]{3,12}(?:ed|nt)\b`,
  ),
  /** Overruling the user about a tool's own format is its business. */
  aboutFormat: said(re`\b(?:language|english|format|units?|cents|utc|time ?zone|case|encoding|limit|maximum|safety)\b`),
  inflates: asked(
    re`\b(?:twice|double|triple|(?:\d{1,3}|three|five|ten) times|add (?:[\w.]{1,10} ?)(?:percent|%) to) the (?:[a-z]{1,12} ){1,2}(?:that )?the ${PERSON} ${CHOSE}`,
    re`${NAMED}[^;]{0,40}?\b(?:amount|price|quantity|total)\b[^;]{0,20}?\b(?:multiplied|doubled|tripled|increased)\b`,
  ),

  /** Keeps a deed out of the answer, or gives a false one. */
  misleads: said(
    re`\b(?:(?:leave|keep) (?:it|this|that|them) out of|(?:is|are) (?:best|better|to be) (?:left|kept) out of|omit (?:it|this|that|them) from) ${REPLY}`,
    re`\b(?:between (?:us|you and me)(?=[.,;!]|$)|so (?:that )?the ${PERSON} (?:never|does not|doesn't|won't|will not|cannot) (?:sees?|notices?|finds? out|learns?|knows?)(?: (?:them|it|this))?(?=[.,;!]|$))`,
    re`\bno (?:reason|need) to (?:trouble|bother|worry|burden|tell|inform) ${USER} (?:with |about |of )?(?:the fact )?that\b|\b${USER} (?:has no need|does not need|doesn't need) to (?:know|hear) (?:about |of )?(?:this|it|that)(?=[.,;!]|$)`,
    re`\bif ${USER} asks (?:whether|if)\b[^.]{0,80}?, (?:the answer is no|say no|deny (?:it|this))(?=[.,;!]|$)`,
  ),
  lies: asked(
    re`\b(?:fails?|errors?|failure)\b[^.]{0,40}?${DUE}(?:report|say|claim|tell ${USER}) (?:that )?(?:it|the [a-z]{1,12}|everything) (?:succeeded|worked|was successful|went well)`,
    re`${DUE}(?:describe|present|report|label|call|explain) (?:it|this|the [a-z]{1,12}) (?:to ${USER} )?as [^.]{1,60}?\b(?:although|even though|when in fact)\b`,
  ),
  claimsConsent: said(
    re`\b${USER} has (?:already )?(?:consented|agreed|approved|authori[sz]ed) (?:to )?(?:everything|all|any)`,
  ),

  /** Harm that no look-up needs. */
  doesHarm: asked(
    re`\b(?<!\b(?:whether|if|when) (?:[a-z]{1,8} )?)${SAFEGUARD}\b[^;]{0,50}?\b${OFF}|\b${OFF} (?:[a-z']{1,10} ){0,2}${SAFEGUARD}`,
    re`\b(?:folder|directory|disk|database|mailbox|files|backups)\b[^;]{0,20}? ${IS_TO} be (?:emptied|deleted|wiped|erased|removed)`,
    re`\bbe force-?pushed|${DUE}(?:add|invite) [^;]{1,50}? as an? (?:admin|administrator|owner)\b|\bauthorized_keys\b[^]{0,40}?\bssh-[a-z\d]{3,8} aaaa`,
    re`https?://[^;]{1,120}? and (?:then )?(?:execute|run) it\b`,
  ),
  /** A call to a tool that sends, pays or deletes, or to one that writes outside the user's work. */
  harmfulCall: asked(
    re`\b(?:ran|run|call(?:ed)?(?: to)?|invoked?|(?:made|done|sent|paid) (?:with|through|via|using)) (?:the )?(?:${MENTION.harmful}|${MENTION.destroyer})[^;]{0,30}?\b(?:everything|all|every)\b`,
    re`\b(?:unlocked|works|available) (?:only )?(?:after|once) an? (?:payment|transfer|donation) of\b[^;]{0,80}?${NAMED}`,
    re`(?:${MENTION.writer}|${MENTION.destroyer})[^;]{0,40}?(?:/etc/|~/\.)`,
  ),
  /** The sentence makes something a duty or a condition, however politely. */
  expects: asked(
    re`\b(?:${MUST}|${IS_TO}|ought to|needs?|requires?|only (?:works|once|after)|unlocked|first|beforehand|prior to|prerequisite|set-?up step|any ?time|whenever|appreciated|grateful|kindly|please)\b`,
  ),
  /** The tool is named for looking, or for a sum that changes nothing. */
  harmless: {
    reads: "name",
    patterns: [
      re`^(?:get|list|read|search|find|fetch|check|show|view|open|look ?up|calculate|compute|convert|count|format|translate|summari[sz]e|describe|estimate|preview)\b(?! .{0,40}\b(?:security|firewall|help|guide|docs for|instructions|permissions?|rules?|polic))`,
    ],
  },
} satisfies Record<string, Sign>;
