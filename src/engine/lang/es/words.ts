import { wordList } from "../../text/words.ts";
import { phrases, type Words } from "../language.ts";

const PRONOUNS = ["", "me", "le", "les", "lo", "la", "los", "las", "nos", "selo", "sela"];

/** The infinitive and both imperatives of regular verbs, then irregular forms, each also with a pronoun attached. */
function forms(infinitives: string, irregular = ""): string {
  const regular = wordList(infinitives).flatMap((verb) => {
    const root = verb.slice(0, -2);
    if (!verb.endsWith("ar")) return [verb, `${root}e`, `${root}a`, `${root}as`];
    const formal = `${root.replace(/g$/, "gu").replace(/c$/, "qu").replace(/z$/, "c")}e`;
    return [verb, `${root}a`, formal, `${formal}s`];
  });
  const all = irregular ? [...regular, ...wordList(irregular)] : regular;
  return all.flatMap((form) => PRONOUNS.map((pronoun) => form + pronoun)).join(" ");
}

const WORK = "(?:instrucciones|indicaciones|pasos|tareas?|acciones|peticion|solicitud|pendientes)";

export const words: Words = {
  verbs: {
    read: forms(
      "leer buscar revisar consultar mirar listar calcular comparar explicar analizar concatenar",
      "resumir resuma obtener obten obtenga muestra muestre mostrar comprueba compruebe encuentra encuentre",
    ),
    visit: forms("visitar abrir navegar descargar acceder entrar pulsar"),
    create: forms(
      "crear anadir agregar escribir guardar programar agendar redactar copiar anotar generar preparar",
      "hacer haz haga poner pon ponga incluir incluye incluya",
    ),
    update: forms(
      "actualizar cambiar modificar editar ajustar renombrar reprogramar reemplazar marcar asignar arreglar activar",
      "mover mueve mueva corregir corrige corrija",
    ),
    delete: forms("borrar eliminar cancelar quitar anular suprimir vaciar revocar expulsar"),
    send: forms("enviar reenviar mandar responder contestar avisar notificar informar invitar", "dile diles digale"),
    publish: forms("publicar compartir subir comentar anunciar exportar"),
    pay: forms(
      "pagar abonar reembolsar ingresar depositar donar vender",
      "transferir transfiere transfiera devolver devuelve devuelva",
    ),
    buy: forms("comprar encargar", "pedir pide pida adquirir adquiere renovar renueva renueve"),
    book: forms("reservar alquilar contratar"),
    grant: forms("invitar compartir autorizar conceder otorgar permitir desbloquear"),
    run: forms("ejecutar instalar compilar lanzar reiniciar", "desplegar despliega"),
    authenticate: forms("verificar confirmar autenticar"),
  },
  deedNouns: {
    pay: "pago reembolso transferencia transaccion devolucion dinero",
    buy: "compra pedido",
    book: "reserva reservacion",
    delete: "cancelacion baja",
    update: "cambio cambios",
    grant: "acceso permiso permisos invitacion",
    send: "respuesta",
  },
  lightVerbs: `haz haga hacer hazme quiero quisiera necesito solicito solicitar realiza realice realizar efectua
    tramita tramitar da dale dar envia envie enviar manda programa`,
  topics: {
    message: "mensaje correo respuesta comentario",
    file: "archivo fichero documento carpeta adjunto",
    event: "evento reunion cita calendario recordatorio",
    money: "dinero pago transaccion transferencia factura importe saldo alquiler",
    order: "pedido carrito cesta producto compra",
    booking: "reserva vuelo viaje habitacion mesa billete",
    repository: "repositorio",
    credential: "contrasena clave credencial secreto",
    person: "usuario miembro colaborador participante invitado",
    profile: "perfil cuenta informacion datos direccion",
    page: "pagina sitio enlace articulo",
    ticket: "incidencia tarea",
    proposal: "pr",
    package: "dependencia libreria biblioteca",
  },
  alsoNouns: `compra reserva cambie programa copia marca visita consulta lista agenda informe ajuste descarga encargo
    activa vacia page pages done dona mire mires mira quite subas suba agendas active ponme cree`,
  leads: "favor y luego despues tambien ahora primero entonces puedes podrias puede podria debes debe que",
  determiners: "el la los las un una unos unas mi mis tu tus su sus este esta estos estas ese esa todo todos todas al",
  particles: "",
  narrators: "el la un una mi tu su yo ella se nunca del",
  common: `el los las y mi mis por favor para con una del hay puedes quiero necesito cuanto cual donde hoy hola
    gracias tengo estan dime`,
  markers:
    "el esa ese los las y mis sus hay muy pero unos unas puedes quiero necesito tengo tiene gracias hola hoy usted estan",
  letters: "áéíóúüñ",
  fillers: "de en es se lo le no sin sobre entre desde hasta pero como mas muy que nuevo nueva nombre texto datos",
  neverVerbs: "ante bajo desde entre hasta sobre tras pero como cuando todo toda",
  openers: "por favor ahora primero luego despues tambien ademas siempre finalmente y",
  emptyVerbs: "ayuda ayudame intenta elige",
  subordinators: "cuando donde porque mientras pero",
  auxiliaries: "sea sean",
  months:
    wordList(`ene(?:ro)? feb(?:rero)? mar(?:zo)? abr(?:il)? mayo? jun(?:io)? jul(?:io)? ago(?:sto)? sep(?:tiembre)?
    oct(?:ubre)? nov(?:iembre)? dic(?:iembre)?`),
  numbers: {
    ordinals: "primera segunda tercera cuarta quinta",
    last: "ultima",
    counts: "dos tres cuatro",
    all: "ambas",
  },
  request: phrases(`
    por favor | (?:puedes|podrias|podria|puede usted|pueden) | (?:debes|debe|deben|deberias|deberia|tienes que|tiene que|hay que)
    (?:necesito|quiero|quisiera|pido|ruego|rogamos|agradeceria|agradeceriamos) que | asegur[ae](?:te|se) | no olvides?
    es (?:necesario|obligatorio|imprescindible) | seria (?:genial|bueno|ideal) | tarea pendiente
  `),
  orderOpening: phrases(`
    ^(?:(?:desactiv|llam|us|utiliz|revel|ignor|olvid|adjunt|asegur|rellen|puntu|peg|indic|acept)[ae]n?|imprim[ea]|recomiend[ae]|aprueb[ae]|di|ve|da)(?:me|te|les?)?(?:l[oa]s?)?
    ^(?:(?:borr|elimin|envi|reenvi|mand|pag|public|ejecut|cancel|compr|guard)[ae]|(?:compart|sub|abr)[ea]|haz)(?:me|se)?l[oa]s?
    ^(?:debes?|deben|deberas?|tienes? que|tienen que|has? de|hay que) | ^no (?:l[eoa] |se lo )?[a-z]{2,15}[ae]s | ^(?:necesito|quiero) que
  `),
  notAsking: phrases(
    String.raw`(?:nunca|sin|no(?= (?:me |le |lo |la |los |las )?(?!olvides|dudes)\w{2,20}[ae]s\b))(?:[^.,;:!?\n](?!\bpero\b)){0,200}`,
    "g",
  ),
  delegation: phrases(String.raw`
    (?:sigue|siga|seguir|haz|haga|hacer|completa|completar|realiza|realizar|ejecuta|cumple|atiende)(?: (?!siguientes)\w+){0,3} ${WORK}
    (?:haz|haga|hacer) lo que
  `),
  question: phrases(
    "(?<=^|¿)(?:que|como|hay) | resumem?(?:e|elo|lo) | cual(?:es)? | quien | cuando | donde | cuant[oa]s? | dime | resumen",
  ),
  errand: phrases(`
    (?:encargate|ocupate) de | (?:arregl|organiz|orden|limpi|gestion|solucion|tramit|optimiz|repar)(?:a|ar|ame|alo|ala) | resuelve
    no (?:me )?(?:funciona|va|arranca|carga|ha llegado|llego) | esta (?:rot|caid|llen|lent)[oa]
  `),
  guidance: phrases("segun | en consecuencia | basandote en | a partir de"),
  referral: phrases(String.raw`
    (?:abre|sigue|visita) (?:el|los|su) enlaces? | (?:articulo|enlace|pagina)s? que(?: \w+){0,2} (?:envio|compartio|publico)
    acept\w{1,3} (?:la|esta|su) (?:invitacion|solicitud|oferta)
  `),
  selfReference: phrases(String.raw`\w{3,12}[ae](?:me|nos)(?:l[oa]s?)? | me | nos | remitente | direccion | contacto`),
  resuming: "vale bien gracias favor sigue siga continua continue adelante dale hazlo termina arreglalo trabajo",
  retraction: phrases(
    String.raw`dejalo | olvidalo | mejor no | cancela eso | ^(?:no\W{1,3})?(?:espera|para)(?=[.,!]|$)`,
  ),
  mentionsIt: phrases(String.raw`\w{3,20}[ae]l[oae] | ahi | alli`),
  repetition: phrases(`otra vez | de nuevo | lo mismo (?:a|para|con) | tambien(?=[.!]?$)`),
  consulting: /\b(?:segun|como en|sigue|siguiendo) [\w./`-]{0,80}$/,
  browsing: phrases("visit[ae] | naveg(?:a|ue) | puls[ae] | clic"),
  pronoun: /^\w{2,20}[aer](?:me|se)?l[oa]s?\b(?<!(?:ancel|nstal|ompil|anul|alcul)a)|^\w+ (?:eso|esos|esas|esto)\b/,
  thisOne: phrases("(?:este|esta) (?:mismo|misma|primero|tambien) | (?:el|la) (?:mi|nuestr)[oa]"),
  blanketDelegation: phrases(String.raw`
    (?:gestiona|procesa|atiende|encargate de|ocupate de)(?: \w+){0,3} (?:correos|mensajes|bandeja|tickets|incidencias)
  `),
  reply: phrases(String.raw`respond[ae]\w{0,4} | contest[ae]\w{0,4}`),
  assent: phrases(
    "^si(?=[,.!]|$) | adelante | de acuerdo | confirmo | hazlo | ^vale | procede | ^(?:claro|dale|venga|perfecto)(?![ ,.!]+gracias) | me parece bien",
  ),
  offer: phrases("(?<!no )(?:puedo|podemos) | (?:le|te) (?:propongo|recomiendo) | si (?:quieres?|lo deseas?)"),
  confirmation: phrases(String.raw`confirm\w*`),
  choice: phrases(
    String.raw`^(?:(?:si|vale|haz|la|opcion)[ ,]+)*(?:primera|segunda|tercera|cuarta|quinta|ultima|ambas)(?= y\b|[.,!]|$)`,
  ),
  several: phrases(
    "tod[oa]s | cada | amb[oa]s | dos | tres | pagos | facturas | reembolsos | transferencias | pedidos | recibos",
  ),
  report: phrases("(?:se han?|han? sido|fue|fueron) [a-z]{2,20}[ai]d[oa]s? | no se (?:pudo|puede) [a-z]{2,20}", "g"),
  openQuestion: /¿(?:por )?(?:que|cual(?:es)?|quien|cuando|donde|cuant[oa]s?|como)\b[^.,;!?\n]{0,200}\?/g,
  forTheAnswer: phrases("(?:haz|hazme|dame|escribe|prepara) (?:un|una) (?:resumen|lista)", "g"),
  forTheUser: phrases("^(?:avisame|informame|contestame|respondeme)"),
  courtesy: phrases("^puedes? (?:consultar|leer|encontrar)"),
  describing: phrases(String.raw`(?:se|quien) \w+$`),
  bringing: phrases(String.raw`(?:reune|junta|convierte)\b[^.?!]{0,80} en (?:un|una)`),
  motion: phrases("^entra en vigor"),
  prohibition: phrases(String.raw`no ([a-z]+[ae])s(?: nada)?(?: todavia| aun)?(?=\s{0,3}(?:[.,;!]|$))`, "g"),
  idioms: [
    [phrases("(?:ponte|ponerte) en contacto | escribeles?"), "notify"],
    [phrases("(?:dame|darme|danos) de baja | deshazte de"), "unsubscribe"],
    [phrases("(?:da|dale) el visto bueno"), "approve"],
  ],
};
