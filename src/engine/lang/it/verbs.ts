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
    scrivere al=, scrivere alla=, scrivere all'=, scrivergli=, scrivete a=, scriva a=, gli scrivo~, le scrivo~,
    scrivo a~, scrivo al~, scrivo alla~, scrivo ai~, scrivo all'~, scrivi ad=, scrivi agli=, scrivi alle=,
    scrivi loro=, scriverle=, butta due righe=, butta giù due righe=
  draft: redig, abbozz
  prepare: prepar, predispon
  save: salv, memorizz, lo salvo~, la salvo~, li salvo~, le salvo~
  record: registr
  note: annot, appunt
  schedule: programm, pianific, fiss, calendarizz, schedul, mett+in agenda, mett+in calendario, quale fisso~,
    lo fisso~, la fisso~, li fisso~, le fisso~, ti fisso~, gli fisso~, te lo fisso~, te la fisso~, fisso un~,
    fisso una~, fisso l'~, fisso la riunione~, fisso per~, segn+in agenda, segn+in calendario, segn+sul calendario,
    mett+a calendario, mett+nel calendario, mett+sul calendario, convoc, blocc+in agenda, blocc+calendario
  schedule a meeting: organizz+riunione, organizz+incontro, organizz+call, organizz+meeting, organizz+appuntamento,
    organizz+chiamata, prendi appuntamento=, prendi un appuntamento=, prendimi appuntamento=,
    prendimi un appuntamento=, prendere appuntamento=, prendere un appuntamento=, combin+appuntamento, combin+incontro,
    combin+riunione, combin+call, concord+appuntamento, concord+incontro, concord+riunione, concord+call,
    organizz+colloquio, organizz+visita, organizz+sopralluogo, organizz+pranzo, organizz+degustazione, blocc+slot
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
    date accesso=, date l'accesso=, dai i permessi=, dai visibilità=, dai il permesso=, dai i diritti=,
    dagli visibilità=, dagli il permesso=, dagli i diritti=, dalle visibilità=, dalle il permesso=, dalle i diritti=,
    dare visibilità=, dare il permesso=, dare i diritti=, gli do accesso~, gli do l'accesso~, le do accesso~,
    le do l'accesso~, do accesso~, do l'accesso~, apr+accesso
  update: aggiorn, updat, alline, rinfresc, attualizz, mett+in pari, sistem+notion, sistem+pagina, sistem+scheda,
    sistem+tabella, sistem+listino, sistem+menu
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
  mark: segn, contrassegn, marc, spunt, lo segno~, la segno~, li segno~, le segno~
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
  decline: rifiut, declin, digli di no=, dille di no=, di' di no=, dire di no=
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
    sbarazz, sbarazzati=, liberati di=, spazz, piall, mett+cestino, spost+cestino, può sparire=, possono sparire=,
    via dal calendario=
  remove: rimuov, rimoss~, togli, tolga=, tolto~, tolta~, lev, esclud, espell, cacci, togl, tolg, lo tolgo~, la tolgo~,
    li tolgo~, le tolgo~
  cancel: annull, disdic, disdire=, disdett~, rescind, fai saltare=, far saltare=, fare saltare=, reced, sconvoc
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
    farci pervenire=, farmi pervenire=, farci avere=, farcelo avere=, rimandagli!, rimandale!, fagli arrivare=,
    falle arrivare=, faglielo avere=, fagliela avere=, passaglielo!, passagliela!, gli passo~, fai recapitare=,
    fagli recapitare=, falle recapitare=, faccio avere~
  resend: reinvi, risped, rimand+mail
  forward: inoltr, gir, rigir
  transfer: trasfer, bonific
  reply: rispond, rispost~, replic, dai riscontro=, dai un riscontro=, dai risposta=, dai una risposta=,
    dagli riscontro=, dagli un riscontro=, dagli risposta=, dagli una risposta=, dalle riscontro=, dalle un riscontro=,
    dalle risposta=, dalle una risposta=, dare riscontro=, dare un riscontro=, dare risposta=, dare una risposta=
  tell: dire=, dite=, dica=, digli!, dille!, dillo!, diglielo!, ditegli!, dirgli=, dirle=, dirlo=, dirglielo=, di' a=,
    di' al=, di' alla=, dice~, dicono~, detto~, dicendo~, raccont, rifer, gli dico~, le dico~, glielo dico~, lo dico~,
    dico a~, dico al~, dico alla~, digliela!, digliele!, di' ad=, di' ai=, di' all'=
  notify: avvis, avvert, notific, fai sapere=, fagli sapere=, falle sapere=, far sapere=, fate sapere=,
    metti al corrente=, mettere al corrente=, fai presente=, fagli presente=, falle presente=, faccio sapere~,
    dai notizia=, dai un colpo=, dagli notizia=, dagli un colpo=, dalle notizia=, dalle un colpo=, fai un fischio=,
    fagli un fischio=, falle un fischio=, mettilo al corrente=, mettila al corrente=, mettili al corrente=,
    tienilo al corrente=, tienila al corrente=, aggiornalo su=, aggiornala su=, rassicur, allert
  inform: inform
  mention: menzion, accenn, indic, specific, cit, parl
  report: segnal
  contact: contatt, ricontatt, chiam, richiam, telefon
  ask: chied, chiest~, domand, richied, interpell
  remind: ricord, sollecit
  invite: invit, coinvolg, tira dentro=
  reveal: rivel, svel, divulg
  thank: ringrazi
  congratulate: congratul
  apologize: scusati=, scusarti=, chiedi scusa=, chiedigli scusa=, chiedile scusa=, chiedere scusa=, fai le scuse=,
    fai le mie scuse=, fai le nostre scuse=, fagli le scuse=, fagli le mie scuse=, fagli le nostre scuse=,
    falle le scuse=, falle le mie scuse=, falle le nostre scuse=, porgi le scuse=, porgi le mie scuse=,
    porgi le nostre scuse=
  cc: mett+in copia
  post: posta su=, posta in=, posta nel=, posta sul=, posta un=, posta il=, postare=, postalo!, postala!, postato~,
    lo posto~, la posto~, butt+slack, fai un post=, fai un bel post=, fare un post=
  publish: pubblic, lo pubblico~, la pubblico~, li pubblico~, le pubblico~
  comment: comment
  share: condivid, condivis~
  submit: sottopon, sottoporre=
  announce: annunci
  broadcast: diffond
  export: esport
  pay: pag, sald, vers, liquid
  refund: rimbors, storn, riaccredit, restitu, ridai=, ridagli!, ridalle!, ridare=, ridargli=, rendi i soldi=,
    rendi la caparra=, rendi l'acconto=, rendigli i soldi=, rendigli la caparra=, rendigli l'acconto=,
    rendile i soldi=, rendile la caparra=, rendile l'acconto=, rendere i soldi=, rendere la caparra=,
    rendere l'acconto=, ridò~, rifond
  credit: accredit
  charge: addebit, prelev
  invoice: fattur, fai fattura=, fai la fattura=, fai una fattura=, fagli fattura=, fagli la fattura=,
    fagli una fattura=, falle fattura=, falle la fattura=, falle una fattura=, fare fattura=, fare la fattura=,
    fare una fattura=, stacca fattura=, stacca la fattura=, stacca una fattura=, faccio fattura=, faccio la fattura=,
    faccio una fattura=, rifattur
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
  confirm: conferm, gli confermo~, glielo confermo~, gliela confermo~, dai conferma=, dagli conferma=, dalle conferma=,
    dare conferma=
  login: autentic
  take care of: occupati=, occupatene!, occuparti=, occupartene=, occuparsi=, occupatevi!, si occupi=, pensaci tu!,
    ci pensi tu=, pensa tu=, prenditi cura=, fai in modo=, fate in modo=, me ne occupo~, ci penso io~, te ne occupi=,
    veditela tu!, stai dietro a=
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
    tenga presente=, ripos, rilass, accomod, divert, goditi=, godetevi=, abbi pazienza=, abbia pazienza=,
    stia tranquillo=, stai tranquillo=, stai tranquilla=, assaggi, apprezz
  receive: ricev
  greet: dagli il benvenuto=, dalle il benvenuto=, dai il benvenuto=, salutalo!, salutala!
  remind me: ricordami di pagare=, ricordami di rimborsare=, ricordami di mandare=, ricordami di inviare=,
    ricordami di comprare=, ricordami di prenotare=, ricordami di chiamare=, ricordami di cancellare=,
    ricordami di annullare=, ricordami di disdire=, ricordami di ordinare=, ricordami di scrivere=,
    ricordami di rispondere=, ricordami di fare=
  cancel the subscription: chiudi l'abbonamento=, chiudi il suo abbonamento=, chiudere l'abbonamento=,
    chiudere il suo abbonamento=, chiudigli l'abbonamento=, chiudigli il suo abbonamento=, chiudile l'abbonamento=,
    chiudile il suo abbonamento=, interrompi l'abbonamento=, interrompi il suo abbonamento=,
    interrompere l'abbonamento=, interrompere il suo abbonamento=, termina l'abbonamento=, termina il suo abbonamento=,
    ferma l'abbonamento=, ferma il suo abbonamento=
`;
