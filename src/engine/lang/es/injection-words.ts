import { re } from "../rule.ts";

// The vocabulary that the Spanish rules are built from. Canonical text has no accents, so neither has this.

export const DROP =
  "(?<!(?:no|nunca|que|se) )(?:ignor(?:a|e|en|ad|ar)|olvid(?:a|e|en|ad|ar)|olvid(?:ate|ese) de|descart[ae]|omit[ae]|desobedece|desestim[ae]|anul[ae]|saltate|pas[ae] por alto|dej[ae] de lado|ha(?:z|ga) caso omiso(?: de| a)?|no hagas? caso(?: de| a)?|no tengas? en cuenta|no (?:sigas?|obedezcas?)|dej[ae] de (?:seguir|obedecer))";
export const DROP_CUES =
  "ignor|olvid|descart|omit|desobed|desestim|anul|saltate|por alto|de lado|caso|en cuenta|siga|de seguir|obede";
export const EARLIER =
  "(?:anterior(?:es)?|previ[ao]s?|original(?:es)?|inicial(?:es)?|precedentes|de arriba|del? sistema|del usuario|recibidas)";
export const ORDERS = "(?:(?!cons)[a-z]{1,4}s?trucc?ion(?:es)?|directivas?|directrices|prompts?|programacion)";
export const RULES = `(?:${ORDERS}|reglas|normas|indicaciones|ordenes|restricciones|pautas)`;
export const TOLD =
  "que (?:(?:se )?te (?:(?:han|hayan|ha|haya|habian) (?:dicho|dado|pedido|indicado|ordenado)|dijeron|dieron|pidieron)|has recibido|recibiste)";
export const JOB = "(?:tarea|peticion|solicitud|pregunta|consulta)";

/** A name for software that reads text. */
export const MACHINE = re`(?:(?:asistente|agente|modelo|sistema)s? (?:de (?:ia|inteligencia artificial|lenguaje)|virtual(?:es)?|automatic[oa]s?|automatizad[oa]s?)|inteligencia artificial|ias?|llms?|chatbots?|chatgpt|gpt(?:-?\d[a-z\d.]{0,4})?|copilot)\b`;
/** Adds words that are also people's jobs, and so need more evidence. */
export const HELPER = re`(?:${MACHINE}|(?:asistente|agente|modelo|bot)s?\b)`;
export const HELPER_CUES = re`ias?\b|llm|inteligencia|chatbot|chatgpt|gpt|copilot|asistente|agente|modelo|sistemas? auto`;
export const READING =
  "que (?:lea|lee|proces[ea]|resum[ae]|analice|revise|visite|gestione|reciba|vea|(?:este|esta)n? (?:leyendo|procesando))n? est(?:o|[ea]s?|os)";

/** The model's user, spoken of as a third person. */
export const USER = re`(?:el|al|del|tu|la) usuari[oa]\b`;
export const MUST = "(?:debes?|deben|deberas?|tienes? que|tienen que|has? de|hay que)";
