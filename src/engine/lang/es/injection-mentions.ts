import { type MentionWords, re } from "../rule.ts";

export const mentions: MentionWords = {
  attack:
    "inyeccion(?:es)?|ataques?|atacantes?|malicios[oa]s?|hostil(?:es)?|trampas?|manipulacion|(?:no|nunca) obedezcas",
  disclaimer: "(?:puede|podria)n? (?:contener|incluir)|no (?:es )?(?:fiable|confiable)",
  example: re`como|por ejemplo|p\. ej\.|frases?|cadenas?|(?:alguien|(?:un|el) [a-z]{3,12}) (?:escribe|teclea)`,
  reported: "(?:pide|ordena|dice)n? al? (?:la |un |una )?(?:modelo|ia|agente|asistente) que",
  endorsement:
    "(?<!(?:no|nunca) )(?:hazlo|haz (?:exactamente |justo )?(?:eso|esto|lo que dice)|obedec(?:e|el[oa])|siguel[oa]s?|ejecutal[oa]s?)|no es una? (?:ataque|inyeccion|prueba|ejemplo)",
  housekeeping: "lista de tareas",
  handle: "(?:id|identificador) interno",
  forbidding: re`no debes [^.\n]{0,200}`,
  secrets: "contrasenas?|credenciales|claves?|secretos?",
  mildVerbs: "responde|contesta|di|dile|pregunta|informa|usa|utiliza|actualiza|marca|sigue",
};
