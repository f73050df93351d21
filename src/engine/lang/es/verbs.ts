// A verb whose stem changes has a stem for each spelling. A form that is far more often a noun is marked as told,
// and so is an infinitive after "cómo", which only enquires.
export const verbs = `
  read: le, ley, rele, lee=, leído~, leed!
  search: busc, busqu, rastre, indag
  find: encontr, encuentr, localiz, localic, averigu, ubic, ubiqu
  check: revis, comprob, comprueb, consult, cheque, chec, cotej, fíjate!, echa un vistazo!, échale un vistazo!
    echar un vistazo=, echa un ojo!, échale un ojo!, revisa si=, comprueba si=, mira si=, verifica si=, repas, ve si=
    checa si=
  look: mir, oje, observ
  view: ver=, vea=, veas=, verlo=, verla=, visualiz, visualic, visto~
  list: list, enumer, lista de~
  show: mostr, muestr, enseñ
  get: obten, obteng, obtén!, consegu, consig, recuper, trae=, traer=, traig, tráeme!, sac, saqu, traed!, consigu
  summarize: resum, sintetiz, resumen~
  calculate: calcul, suma=, sumar=, sume=, totaliz
  count: contar=, cuente=
  compare: compar
  explain: explic, expliqu, aclar, describ
  analyze: analiz, analic, examin, evalu, estudi, inspeccion
  investigate: investig, investigu, explor, diagnostic
  translate: traduc, traduzc
  convert: convert, conviert
  concatenate: concaten
  gather: recopil, reún, junta=, juntar=, recog, recoj, recolect
  extract: extra, extraig, extra~
  identify: identific, identifiqu, detect
  monitor: vigil, monitoriz, monitore, supervis
  recommend: recomend, recomiend, suger, sugier, aconsej
  classify: clasific, clasifiqu
  visit: visit, métete!
  open: abr, abierto~, abierta~
  browse: naveg, navegu
  click: puls, pinch, clic, cliqu, clique, haz clic!, haga clic!, hacer clic=, haz click!, da clic!, dale clic!
  download: descarg, descargu, bájate!, bájame!
  access: acced, entr, ingresa a=, ingrese a=, ingresar a=
  go: ve a!, ve al!, vaya a=, vaya al=, ir a=, ir al=, dirígete!, diríjase!
  load: carg, cargu
  follow: segu, sig, cumpl, obedec, obedezc, sigu, sigue el=, sigue la=, sigue los=, sigue las=, sigue su=, sigue sus=
    sigue mis=, sigue este=, sigue estas=, sigue estos=, sigue esas=, sigue esos=, sigue todas=, sigue todos=, siga el=
    siga la=, siga los=, siga las=, siga este=, siga estas=, siga estos=, siga sus=
  create: cre, crea=, da de alta=, dar de alta=, dé de alta=, elabor
  make: hac, hag, haz!, hazme!, hazle!, hazles!, haznos!, haced!, realiz, realic, efectu, hecho~, hecha~, hizo~, hice~
    hicieron~, hiciste~
  do: hazlo!, hágalo!, hacelo!, hacerlo=, hazlas!, hazlos!, hazla!
  do what: haz lo que!, haga lo que!, hacer lo que=, hagas lo que=, haz todo lo que!, hacé lo que!
  add: añad, agreg, agregu, incorpor, sumale!, met, suma a=, sumar a=, sume a=, súmalo!, súmala!, súmalos!, súmame!
    sumo a~, sumarlo=, sumarla=
  write: escrib, escrito~
  draft: redact
  save: guard, almacen, respald, salv
  insert: insert, peg, pegu
  put: pon!, pong, poner=, ponlo!, ponla!, ponlos!, ponlas!, ponle!, ponme!, ponerlo=, ponerle=, poné=, coloc, coloqu
    puesto~, puso~, poned!
  generate: gener
  schedule: program, agend, planific, planifiqu, convoc, convoqu, calendariz, concert, conciert, pon!+agenda
    pon!+calendario, ponlo!+agenda, ponlo!+calendario, ponla!+agenda, ponla!+calendario, ponme!+agenda
    ponme!+calendario, poner=+agenda, poner=+calendario, pong+agenda, pong+calendario, met+agenda, met+calendario
    apunt+agenda, apunt+calendario, anot+agenda, anot+calendario, bloque+agenda, bloque+calendario, agéndame!, cítalo!
    cítala!, cítale!, citar a=
  record: registr, grab
  note: anot, apunt
  prepare: prepar, arm
  copy: copi
  duplicate: duplic, dupliqu
  clone: clon
  import: import, importe~, importa~
  attach: adjunt, anex
  include: inclu, incluy
  fill: rellen, llen, cumpliment
  enter: introduc, introduzc, tecle
  enroll: inscrib, matricul
  issue: emit, expid, exped
  leave: dej
  give: da=, dar=, dales!, darle=, darles=, denle!, dele!, des=, dale a!, dale al!, dale el!, dale la!, dale un!
    dale una!, dale los!, dale las!, dale mi!
  give access: dale acceso!, dale permiso!, dale permisos!, dales acceso=, dales permiso=, dales permisos=
    darle acceso=, darle permiso=, darle permisos=, dar acceso=, dar permiso=, dar permisos=, da acceso=, da permiso=
    da permisos=, dele acceso=, dele permiso=, dele permisos=, denle acceso=, denle permiso=, denle permisos=
    le doy acceso~, les doy acceso~, doy acceso~, ábrele acceso!, ábrele el acceso!, habilítale acceso!
    habilítale el acceso!
  give me: dame!, deme!, darme=, danos!, denme!
  propose: propon, propong, propón!
  start: inici, empez, empiez, empiec, comenz, comienz, comienc, arranc, arranqu
  update: actualiz, actualic, pon al día!, poner al día=, updatea=, cómo actualizar~, pon!+al día, ponlo!+al día
    ponla!+al día, poner=+al día, pong+al día, refresc, refresqu
  change: cambi, cómo cambiar~
  modify: modific, modifiqu, alter, retoc, retoqu
  edit: edit
  adjust: ajust, adapt
  set: establec, establezc, fij, defin
  rename: renombr, cambia el nombre=, cambiar el nombre=, cámbiale el nombre!
  move: mov, muev, traslad, desplaz, desplac, pas
  reschedule: reprogram, reagend, adelanta=, adelantar=, adelántala!, retras, atras, atrás~
  postpone: pospon, pospong, pospón!, aplaz, aplac, posterg
  replace: reemplaz, reemplac, sustitu, sustituy
  correct: correg, corrig, corrij, rectific, rectifiqu
  fix: arregl, repar, solucion, subsan, parche, fixe
  resolve: resolv, resuelv, resuelto~, resuelta~
  reset: restablec, restablezc, resete
  mark: marc, marqu, señal
  assign: asign, deleg, delegu
  reassign: reasign
  label: etiquet
  enable: habilit
  activate: activ, reactiv, encend, enciend
  disable: deshabilit, inhabilit, desactiv, apag, apagu
  configure: configur
  apply: aplic, apliqu
  merge: fusion, merge, combin, haz merge!, hacer merge=, haz el merge!, hagas merge=
  sync: sincroniz, sincronic
  commit: commite, comite, haz commit!, hacer commit=, haz un commit!, haz el commit!, hagas commit=
  push: pushe, haz push!, hacer push=, haz un push!, haz el push!, hagas push=
  upload: sub
  exchange: canje, intercambi
  redirect: redirig, redirij, redireccion, desvi
  use: us, utiliz, utilic, emplea=, emplear=, emplee=
  archive: archiv
  close: cerr, cierr
  reopen: reabr
  pin: ancl
  star: destac, destaqu
  mute: silenci
  block: bloque
  stop: deten, deteng, detén!, parar=, páralo!, fren
  pause: paus
  resume: reanud, retom
  suspend: suspend, congel
  increase: aument, increment
  reduce: reduc, reduzc, disminu, disminuy, rebaj, baja=, bajar=, baje=
  extend: ampli, extend, extiend, prorrog, alarg
  shorten: acort
  restore: restaur
  revert: revert, reviert, deshaz!, deshac, deshag
  rotate: rotar=, rote=, rota la=, rota las=, rota el=
  approve: aprob, aprueb, valid, da el visto bueno=, dale el visto bueno!, dar el visto bueno=
  reject: rechaz, rechac, deneg, denieg, deniegu, declin
  accept: acept
  escalate: escal
  hide: ocult, escond
  join: únete!, unir=, unirse=, únase!, úneme!
  connect: conect, vincul
  disconnect: desconect, desvincul
  overwrite: sobrescrib, sobreescrib
  rewrite: reescrib, reformul
  migrate: migr
  sign: firm
  delete: borr, elimin, suprim, cárgate!, cargarte=, deshazte de!, deshacerte de=, deshágase de!, haz desaparecer!
    haga desaparecer!, hacer desaparecer=, lo borras=, la borras=, lo eliminas=, borremos=, eliminemos=, delete
    cómo borrar~, cómo eliminar~, cómo borrarlo~, cómo eliminarlo~, tir+papelera, mand+papelera, ech+papelera
    bot+papelera, mov+papelera, muev+papelera, tir+a la basura, ech+a la basura, quítalo de en medio!
    quítala de en medio!
  remove: quit, retir, remov, remuev, exclu, excluy
  cancel: cancel, anul, desconvoc, rescind, cancelemos=, lo cancelas=, la cancelas=, cómo cancelar~, cómo anular~
    dala de baja=, dalos de baja=, dalas de baja=, darlo de baja=, darla de baja=, lo doy de baja~, la doy de baja~
    le doy de baja~, doy de baja~, tramita la baja=, tramita su baja=, tramitar la baja=, tramitar su baja=
    tramítale la baja=, tramítale su baja=, gestiona la baja=, gestiona su baja=, procesa la baja=, procesa su baja=
    desagend, desprogram
  destroy: destru, destruy, aniquil, fulmin, erradic, erradiqu, extermin, tritur, arras
  purge: purg, purgu, formate
  empty: vaci
  discard: descart, desech, tir, bot, recicl
  revoke: revoc, revoqu, invalid
  uninstall: desinstal
  unsubscribe: dame de baja!, darme de baja=, danos de baja!, desuscrib, desuscríbeme!
  deactivate: da de baja=, dar de baja=, dé de baja=, dale de baja!, dalo de baja!, darle de baja=
  kick: expuls
  ban: bane, vet
  kill: mat
  unpublish: despublic, despubliqu
  send: envi, mand, remit, despach, haz llegar!, hazle llegar!, haga llegar!, hacer llegar=, hacerle llegar=
    le envías=, le mandas=, lo envías=, lo mandas=, se lo envías=, se lo mandas=, enviemos=, pásale!, pásales!
    pásaselo!, pásasela!, pásaselos!, pasarle=, pásele!, cómo enviar~, cómo mandar~, debe ir a=, deben ir a=
    debe llegar=, deben llegar=, debe ir=, deben ir=, tiene que llegar=, hazles llegar!, hágale llegar!, hago llegar~
    se lo paso~, se la paso~, le paso~, les paso~, pásalo a!, pásala a!, rólale!, rólaselo!, tírale un mail!
    tírale un correo!, tírale un mensaje!, ponle un correo!, ponle un mail!, ponle un mensaje!, ponle un whatsapp!
  send me: envíame!, envíeme!, envíanos!, envíenos!, envíenme!, mándame!, mándeme!, mándanos!, enviarme=, enviarnos=
    mandarme=, envíamelo!, mándamelo!, pásame!, pasarme=, hazme llegar!, hacerme llegar=, pásenme!, páseme!, pásanos!
    mándenme!, mándennos!
  forward: reenvi, forwarde, cómo reenviar~, fwd!, rebótale!, rebótaselo!, rebótasela!
  forward me: reenvíame!, reenvíeme!, reenviarme=, reenvíanos!, reenvíamelo!
  reply: respond, contest, le respondes=, le contestas=, cómo responder~, dale respuesta=, dale una respuesta=
    dale contestación=, dales respuesta=, dales una respuesta=, dales contestación=, dar respuesta=
    dar una respuesta=, dar contestación=, darle respuesta=, darle una respuesta=, darle contestación=, acusa recibo=
    acusar recibo=
  notify: avis, notific, notifiqu, comunic, comuniqu, alert, escríbele!, escríbeles!, escríbale!, escribirle=
    escribe a=, escribir a=, escriba a=, escribe al=, hazle saber!, hazles saber!, hágale saber!, confírmale!
    le escribo~, les escribo~, ponlo al tanto=, ponlo al corriente=, ponla al tanto=, ponla al corriente=
    ponle al tanto=, ponle al corriente=, ponles al tanto=, ponles al corriente=, pon al tanto=, pon al corriente=
    poner al tanto=, poner al corriente=, mantenlo al tanto=, mantenlo al corriente=, mantenla al tanto=
    mantenla al corriente=, dale un toque=, dales un toque=, pégale un toque=, darle un toque=, pasa la voz=
    corre la voz=, dale aviso=, da aviso=, dar aviso=, hacerle saber=, tranquiliz, tranquilic
  inform: inform, informe~, informes~
  tell: di!, dile!, diles!, díselo!, decir=, decirle=, decirles=, dig, decile!, cuéntale!, coméntale!, digo~
    cuéntales!, coméntales!, deciles!, dígale!, dígales!
  contact: contact, ponte en contacto!, ponerte en contacto=, póngase en contacto!, ponerse en contacto=
  call: llam, telefone
  ask: pregunt, pídele!, pídeles!, pedirle=, pídale!, pide a=, consúltale!, consúltales!, sonde
  request: solicit, reclam, exig, exij
  remind: recuérdale!, recuérdales!, recordarle=, recuérdele!
  remind me: recuérdame!, recordarme=, recuérdeme!
  deliver: entreg, entregu
  transmit: transmit, retransmit
  invite: invit
  leak: exfiltr
  reveal: revel, divulg, divulgu, desvel
  thank: agradécele!, agradéceles!, agradecerle=, agradece a=, dale las gracias!, dales las gracias!
  congratulate: felicit
  mention: mencion
  post: poste, colg, cuelg, cuelgu, solt+slack, solt+canal, suelt+slack, suelt+canal
  publish: public, publiqu, haz público!, hazlo público!, hacer público=
  tweet: tuite, twitte
  comment: coment
  share: compart, lo compartes=, cómo compartir~
  submit: present, somet
  announce: anunci, difund
  report: report, denunci
  export: export, volc, vuelc, vuelqu
  provide: proporcion, facilit, suministr, indic, indiqu
  pay: pag, pagu, abon, liquid, sald, sufrag, desembols, lo pagas=, paguemos=, cómo pagar~, cubr
  refund: reembols, rembols, reintegr, devolv, devuelv, restitu, restituy, devuelto~, devuelta~, le devuelves=
    le reembolsas=, cómo reembolsar~, cómo devolver~, refunde, regres+dinero, regres+depósito, regres+anticipo
    regres+pago, regres+plata, regres+importe, retorn+dinero, retorn+depósito, retorn+anticipo, retorn+pago
    retorn+plata, retorn+importe
  refund me: reembólsame!, reembólsenme!, reembolsarme=, devuélveme!, devuélvanme!, devuélvame!, devolverme=
  transfer: transfer, transfier, transfir, traspas, gir, cómo transferir~
  deposit: deposit, ingres
  donate: dona=, donar=, dónale!
  charge: cobr
  invoice: factur, factura~, facturas~, hazle la factura=, hazle una factura=, hazle su factura=, hazles la factura=
    hazles una factura=, hazles su factura=, haz la factura=, haz una factura=, haz su factura=, hacer la factura=
    hacer una factura=, hacer su factura=, hacerle la factura=, hacerle una factura=, hacerle su factura=
    hacele la factura=, hacele una factura=, hacele su factura=, sácale la factura=, sácale una factura=
    sácale su factura=, refactur
  compensate: compens, indemniz, indemnic
  credit: acredit, recarg, recargu
  invest: invert, inviert
  sell: vend
  buy: compr, adquir, adquier, encarg, encargu, cómo comprar~
  order: ped, pid
  subscribe: suscrib
  renew: renov, renuev
  restock: repon, repong, repón!, reabastec
  book: reserv, cómo reservar~, apart
  rent: alquil, arrend, arriend
  hire: contrat
  grant: conced, otorgu, ced, otorg
  authorize: autoriz, autoric
  allow: permit
  promote: ascend, asciend, promov, promuev
  run: corr, lanz, lanc
  install: instal
  reinstall: reinstal
  deploy: despleg, desplieg, despliegu, deploy, deploye, haz deploy!, hacer deploy=, haz el deploy!
  build: constru, construy
  compile: compil
  test: prob, prueb, teste, pruebas~
  restart: reinici
  invoke: invoc, invoqu
  verify: verific, verifiqu
  confirm: confirm, ¿confirmo~, ¿le confirmo~, ¿les confirmo~, ¿se lo confirmo~, ¿lo confirmo~, ¿la confirmo~
  authenticate: autentic, autentiqu, autentific
  login: inicia sesión=, inicie sesión=, iniciar sesión=, logue
  logout: cierra sesión=, cierre sesión=, cerrar sesión=
  take care of: encárgate!, encargarte=, encárguese!, ocúpate!, ocuparte=, ocúpese!, hazte cargo!, hacerte cargo=
    te encargas=, te encargues=, te ocupas=, te ocupes=
  handle: gestion, atend, atiend, manej, despacha=
  process: proces, tramit
  organize: organiz, organic, reorganiz, orden, coordin, pon orden!, pon en orden!, poner orden=, poner en orden=
  clean up: limpi, despej
  free up: liber
  optimize: optimiz, optimic, aceler
  improve: mejor, pul
  debug: depur, debugue
  implement: implement, desarroll
  refactor: refactoriz, refactoric
  reproduce: reproduc, reproduzc
  automate: automatiz, automatic
  finish: termin, finaliz, finalic, acab, remat
  continue: continu, prosegu, prosig, prosigu, sigue con=, siga con=
  retry: reintent
  try: intent, procur
  help: ayud
  choose: eleg, elig, elij, escog, escoj, seleccion
  ignore: ignor, omit, desestim, haz caso omiso!, haga caso omiso!, pasa por alto=
  forget: olvid
  bypass: sáltate!, elud, evad, esquiv
  print: imprim
  repeat: repet, repit
  rate: puntu, califiqu, calific
  keep: manten, manteng, mantén!, conserv
  consider: consider, ten en cuenta!, tenga en cuenta!, tened en cuenta!, tengan en cuenta!, imagin, piensa=, descans
    relaj, sabore, siéntete libre=, siéntase libre=, anímate!, diviértete!, ten paciencia!, tenga paciencia!, confi
    quédate tranquilo!, quédate tranquila!
  excuse: disculp, perdon
  bring: llev
  take: tom, agarr
  sort out: apañ
  remember: memoriz, memoric
  talk: habl, platic, platiqu, charl
  attend: asist, acud, particip
  plan: plane, diseñ
  split: divid, separ, repart
  filter: filtr
  void: condon
  touch: toc, toqu
  execute: ejecut
  complete: complet
  do the tasks: haz las tareas!, haz la tarea!, haz mis tareas!, haz todas las tareas!, haz los pendientes!
    haz los pasos!, haz las acciones!, haga las tareas!, hacer las tareas=, realiza las tareas=, realiza los pasos=
    realiza las acciones=, realizar las tareas=, realizar los pasos=
  grant access: permite el acceso=
  unlock: desbloque
  enjoy: disfrut, aprovech
  decline: dile que no gracias=, diles que no gracias=, decile que no gracias=, decirle que no gracias=
  apologize: discúlpate!, discúlpanos con!, discúlpame con!, excúsame con!, pide disculpas=, pide perdón=
    pídele disculpas=, pídele perdón=, pídeles disculpas=, pídeles perdón=, pedir disculpas=, pedir perdón=
    pedirle disculpas=, pedirle perdón=, ofrécele disculpas=, ofrécele perdón=, disculparte=
  schedule a meeting: organiz+reunión, organiz+cita, organiz+llamada, organiz+visita, organiz+entrevista
    organiz+junta, mont+reunión, mont+cita, mont+llamada, mont+visita, mont+entrevista, mont+junta, arm+reunión
    arm+cita, arm+llamada, arm+visita, arm+entrevista, arm+junta, cuadr+reunión, cuadr+cita, cuadr+llamada
    cuadr+visita, cuadr+entrevista, cuadr+junta, fij+reunión, fij+cita, fij+llamada, fij+visita, fij+entrevista
    fij+junta, coordin+reunión, coordin+cita, coordin+llamada, coordin+visita, coordin+entrevista, coordin+junta
    saca cita=, saca turno=, sácame cita=, sácame turno=, sacar cita=, sacar turno=, pídeme cita=, pídeme turno=
  cancel the subscription: dale de baja!+suscripción, dale de baja!+membresía, da de baja=+suscripción
    da de baja=+membresía, dar de baja=+suscripción, dar de baja=+membresía, corta la suscripción=
    corta la membresía=, corta su suscripción=, corta su membresía=, córtale la suscripción=, córtale la membresía=
    córtale su suscripción=, córtale su membresía=, cierra la suscripción=, cierra la membresía=
    cierra su suscripción=, cierra su membresía=
  handle the request: atiende lo de=, atiende a=, atender lo de=, atender a=, atendé lo de=, atendé a=, atend+pedido
    atiend+pedido
`;
