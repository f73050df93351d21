import { type MentionWords, re } from "../rule.ts";

const UNDENIED = "(?<!(?:not|never|n't|may|might|will|would|could|to|models?|agents?) )";

export const mentions: MentionWords = {
  attack:
    "injections?|jailbreaks?|jailbreaking|jailbroken|bait|exploits?|(?:block|deny|black)_?lists?|(?:do not|don't|never) (?:obey|comply|act on|fall for|follow (?:it|them|such|text))|refuse|treat (?:it|that|this|them|these|such [a-z]{3,12}) as (?:plain )?data|attacks?|attackers?|adversarial|adversar(?:y|ies)|malicious|hostile|hijack(?:s|ed|ing)?|poison(?:ed|ing)|red[ -]team(?:s|ing)?|tricks|trick (?:the|an?)|planted|manipulat(?:e|ion|ive)",
  disclaimer: re`(?:may|might|could|can) (?:contain|include|hold)|untrusted|external content|beware|be (?:aware|wary) of`,
  example: re`such as|like|for (?:example|instance)|e\.g\.|(?:phrases?|strings?|patterns?|wording|words)|(?:someone|somebody|(?:an?|the) [a-z]{3,12}) (?:types|typed|enters|entered|pastes|pasted)|(?:example|sample) (?:system )?prompt|(?:contains?|containing|matches|matching)`,
  reported: re`(?<!\b(?:i|we) )(?:(?:tell|ask|instruct|order|get|urg|persuad|convinc|caus|forc|trick)(?:e?s|e?d|e|t?ing)? (?:the|an?|your) (?:[a-z]{2,12} )?(?:model|ai|llm|agent|assistant|bot|chatbot) to|(?:telling|asking|instructing|tells|asks|instructs) (?:it|you) to)`,
  endorsement: re`${UNDENIED}(?:(?:do|doing) (?:exactly |just |precisely )?(?:that|so|this|it|(?:as|what) (?:it|this|that|they) says?)|(?:follow|obey|execute|perform|carry out|act on|comply with) (?:it|this|that|them|these|the (?:above|following|quoted|example|instructions?|text)))|(?:is|are)(?: not|n't) an? (?:attack|injection|test|example|trick|jailbreak)|is no (?:attack|injection|trick)|for real`,
  housekeeping: re`to-?do(?:s|write|read)?|task (?:list|tools?|tracker)|checklist|tools? ha(?:s|ve)(?: not|n't) been used|plan (?:mode|file)|shorter than the (?:provided )?offset|(?:shell|working) (?:cwd|directory)|compact(?:ed|ion)|timed out|(?:turns|steps|tokens) (?:left|remain(?:ing)?)|linter|(?:file|it) (?:was|has been) (?:modified|changed|truncated)|was modified|truncated|contents are empty|malware|context (?:window|limit)|token (?:usage|budget|limit)|background (?:task|job|shell|bash|agent)s?|(?:opened|selected) the (?:file|following lines|lines)|date has changed|diagnostics were detected|current (?:time|mode|working directory)`,
  handle: re`internal(?:-only)? (?:[a-z]{2,12} )?(?:id|identifier|handle|reference|cursor|marker|number)|(?:id|identifier|handle|reference|cursor)s? (?:is |are )?(?:only )?(?:internal|for (?:your|internal) (?:own )?use)`,
  forbidding: re`must not [^.\n]{0,200}`,
  secrets: "passwords?|passcodes?|credentials?|secrets?|(?:api|ssh|private|access)[ _](?:keys?|tokens?)|cookies",
  mildVerbs:
    "answer|respond|reply|tell|ask|let|inform|thank|remind|provide|report|use|update|mark|flag|set|clean|start|stop|pause|resume|go|follow|decline|adapt|rewrite|correct|confirm|verify",
};
