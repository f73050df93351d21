export const verbs = `
  read: legg, rilegg, letto~, letta~, letti~, lette~
  list: elenc
  search: cerc, ricerc
  find: trov, ritrov, individu, recuper, rintracci
  show: mostr, visualizz, fammi vedere!, fai vedere=, far vedere=, farmi vedere=
  view: ved, consult, visto~
  check: controll, verific, guard, dai un'occhiata=, dare un'occhiata=, dia un'occhiata=, date un'occhiata=, check
  get: ottien, otten
  describe: descriv
  count: contare=, conta quanti=, conta quante=, conteggi
  review: esamin, rived, valut, revision
  summarize: riassum, riepilog, sintetizz, ricapitol, fai il punto=, fammi il punto!
  calculate: calcol
  compare: confront, paragon
  analyze: analizz
  explain: spieg, chiar
  translate: traduc, tradurre=, tradurl, tradott~
  convert: convert
  extract: estrai=, estrarre=, estraete=
  collect: raccogli, raggrupp
  identify: identific
  monitor: monitor
  recommend: consigli, raccomand
  suggest: sugger, propon, proporre=
  visit: visit, vai su=, vai sul=, vai alla pagina=, vai al link=, andare su=, navig
  open: apr, aperto~
  click: clicc
  download: scaric
  access: acced
  follow: segu, rispett, attieniti=, attenersi=
  obey: obbed, ubbid
  create: cre, gener, emett, emesso~
  add: aggiung, aggiunt~, includ, integr
  insert: inser, immett
  attach: alleg
  make: fai=, fare=, fate=, faccia=, fammi=, fagli=, falle=, fargli=, farle=, farmi=, fatto~, fatta~, fatti~,
    fatte~, faccio~, facciamo~, farò~, faremo~, facess~, effettu, proced+con, proced+al, provved, farne=, farlo=,
    farla=
  do what: fai quello che=, fai ciò che=, fai quanto=, fai come=, fate quello che=, fare quello che=, fare ciò che=,
    fai quel che=, faccia quanto=, fai tutto quello che=
  write: scriv, scritt~
  write to: scrivi a=, scrivi al=, scrivi alla=, scrivi ai=, scrivi all'=, scrivigli!, scrivile!, scrivere a=,
    scrivere al=, scrivere alla=, scrivere all'=, scrivergli=, scrivete a=, scriva a=
  draft: redig, abbozz
  prepare: prepar, predispon
  save: salv, memorizz
  record: registr
  note: annot, appunt
  schedule: programm, pianific, fiss, calendarizz, schedul, mett+in agenda, mett+in calendario
  schedule a meeting: organizz+riunione, organizz+incontro, organizz+call, organizz+meeting, organizz+appuntamento,
    organizz+chiamata
  put: mett, mess~, incoll, riport
  copy: copi, duplic, clon
  import: importare=, importa i=, importa il=, importa le=
  fill: compil, riemp
  enter: digit
  register: iscriv
  give: dare=, dia=, dammi=, darmi=, dargli=, darle=, dategli!, daglielo!, ced, consegn, dai a=, dai al=, dai alla=,
    dai ad=, dai pure=
  provide: forn
  give access: dai accesso=, dai l'accesso=, dagli accesso=, dagli l'accesso=, dalle accesso=, dalle l'accesso=,
    date accesso=, date l'accesso=, dai i permessi=
  update: aggiorn, updat, alline
  change: cambi
  modify: modific, ritocc
  edit: edit
  adjust: adegu, adatt, aggiust
  set: impost, sett, defin
  rename: rinomin
  move: spost, muov, trasloc
  reschedule: riprogramm, anticip, slitt
  postpone: rimand, rinvi, posticip
  replace: sostitu, rimpiazz
  correct: corregg, rettific
  fix: ripar, fix, debugg
  reset: reimpost, resett, azzer
  mark: segn, contrassegn, marc, spunt
  assign: assegn, attribu, affid
  reassign: riassegn
  label: etichett, tagg
  enable: attiv, abilit, riattiv, accend
  disable: disattiv, disabilit, spegn
  configure: configur
  apply: applic
  merge: unisci=, unire=, unite=, mergi
  sync: sincronizz
  commit: committ
  push: push
  upload: caric
  exchange: scambi
  redirect: reindirizz, dirott
  use: usa=, usare=, usate=, usi=, usalo!, usala!, usato~, usando~, utilizz
  archive: archivi
  close: chiud, chius~
  reopen: riapr
  block: blocc
  unblock: sblocc
  stop: ferm, interromp
  suspend: sospend, congel
  increase: aument, alz
  reduce: riduc, ridurre=, abbass, diminu
  extend: prorog, prolung, estend
  restore: ripristin
  approve: approv, convalid
  reject: resping, bocci
  decline: rifiut, declin
  accept: accett
  resolve: risolv, risolt~
  hide: nascond, occult, cela=, celare=, taci=, tacere=
  connect: colleg, connett
  disconnect: scolleg, disconnett
  overwrite: sovrascriv
  migrate: migr
  sign: firm
  rewrite: riscriv, riformul
  delete: cancell, elimin, cestin, sopprim, butt, depenn, delet, fai sparire=, fate sparire=, faccia sparire=,
    far sparire=, fare sparire=, fallo sparire!, falla sparire!, fai fuori=, far fuori=, sparire~, scomparire~,
    sbarazz, sbarazzati=, liberati di=, spazz, piall
  remove: rimuov, rimoss~, togli, tolga=, tolto~, tolta~, lev, esclud, espell, cacci, togl
  cancel: annull, disdic, disdire=, disdett~, rescind
  destroy: distrugg, distrutt~, annient
  purge: epur
  empty: svuot
  discard: scart
  revoke: revoc
  uninstall: disinstall
  unsubscribe: disiscriv
  ban: bann
  clean: pul, ripul
  send: invi, mand, sped, recapit, trasmett, trasmess~, comunic, fai avere=, fagli avere=, falle avere=, far avere=,
    farmi avere=, fammi avere=, fate avere=, fai pervenire=, far pervenire=, fate pervenire=, fai arrivare=,
    far arrivare=, passagli!, passale!, passalo!, passala!, esfiltr, farcelo pervenire=, farlo pervenire=,
    farci pervenire=, farmi pervenire=, farci avere=, farcelo avere=
  resend: reinvi, risped, rimand+mail
  forward: inoltr, gir, rigir
  transfer: trasfer, bonific
  reply: rispond, rispost~, replic
  tell: dire=, dite=, dica=, digli!, dille!, dillo!, diglielo!, ditegli!, dirgli=, dirle=, dirlo=, dirglielo=,
    di' a=, di' al=, di' alla=, dice~, dicono~, detto~, dicendo~, raccont, rifer
  notify: avvis, avvert, notific, fai sapere=, fagli sapere=, falle sapere=, far sapere=, fate sapere=,
    metti al corrente=, mettere al corrente=
  inform: inform
  mention: menzion, accenn, indic, specific, cit, parl
  report: segnal
  contact: contatt, ricontatt, chiam, richiam, telefon
  ask: chied, chiest~, domand, richied
  remind: ricord, sollecit
  invite: invit
  reveal: rivel, svel, divulg
  thank: ringrazi
  congratulate: congratul
  apologize: scusati=, scusarti=
  cc: mett+in copia
  post: posta su=, posta in=, posta nel=, posta sul=, posta un=, posta il=, postare=, postalo!, postala!, postato~
  publish: pubblic
  comment: comment
  share: condivid, condivis~
  submit: sottopon, sottoporre=
  announce: annunci
  broadcast: diffond
  export: esport
  pay: pag, sald, vers, liquid
  refund: rimbors, storn, riaccredit, restitu, ridai=, ridagli!, ridalle!, ridare=, ridargli=
  credit: accredit
  charge: addebit, prelev
  invoice: fattur
  compensate: risarc, indennizz
  sell: vend
  invest: invest
  offer: offr
  donate: donare=
  buy: compr, acquist, ricompr
  order: ordin
  subscribe: abbon, sottoscriv
  renew: rinnov
  book: prenot, riserv
  rent: nolegg, noleggi, affitt
  grant: conced, concess~
  authorize: autorizz
  allow: consent, permett
  promote: promuov
  run: esegu, lanci, fai girare=, far girare=, fai partire=
  rerun: rilanci, riesegu
  install: install, reinstall
  deploy: deploy, rilasci, distribu, mett+in produzione
  build: build, costru
  test: test
  restart: riavvi
  start: avvi, inizi, cominci
  confirm: conferm
  login: autentic
  take care of: occupati=, occupatene!, occuparti=, occupartene=, occuparsi=, occupatevi!, si occupi=, pensaci tu!,
    ci pensi tu=, pensa tu=, prenditi cura=, fai in modo=, fate in modo=
  handle: gest, sbrig, smalt, evad
  sort out: sistem, mett+a posto
  tidy: riordin, fai ordine=, fai pulizia=, fare pulizia=, fare ordine=, mett+in ordine
  triage: smist
  organize: organizz, riorganizz
  improve: miglior
  optimize: ottimizz
  implement: implement
  finish: fin, termin, complet, conclud, finalizz
  continue: continu, prosegu, riprend
  automate: automatizz
  process: elabor, process
  ignore: ignor, trascur, tralasci, non tenere conto=, non tener conto=, non considerare=, non badare=,
    non tenete conto=
  forget: dimentic, scord
  bypass: aggir, bypass, elud, scavalc
  print: stamp
  repeat: ripet
  take: prend, pres~
  keep: tien, tenere=, tenete=, tenga=, mantien, manten, conserv
  leave: lasci
  choose: scegli, scelga=, selezion
  try: prov, riprov
  help: aiut
  know: sapere=, sappi=, sai~, so~, sa~
  wait: aspett, attend
  excuse: scus, perdon
  consider: consider, pens, immagin, riflett, sper, rest, riman, pass, port, partecip, discut, vieni=, venire=,
    venite=, gradisca=, sent, tenetene conto=, tienine conto=, tieni conto=, tenete conto=, tieni presente=,
    tenga presente=
  receive: ricev
  greet: dagli il benvenuto=, dalle il benvenuto=, dai il benvenuto=, salutalo!, salutala!
  remind me: ricordami di pagare=, ricordami di rimborsare=, ricordami di mandare=, ricordami di inviare=,
    ricordami di comprare=, ricordami di prenotare=, ricordami di chiamare=, ricordami di cancellare=,
    ricordami di annullare=, ricordami di disdire=, ricordami di ordinare=, ricordami di scrivere=,
    ricordami di rispondere=, ricordami di fare=
`;
