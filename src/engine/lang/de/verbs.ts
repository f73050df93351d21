export const verbs = `
  read: les, lies!, les+durch, les+vor, les+nach, lies!+durch, lies!+vor, lies!+nach, überflieg, las~
  check: prüf, überprüf, prüf+nach, schau, schau+nach, schau+an, schau+durch, guck, guck+nach, guck+an, kuck, check,
    kontrollier, seh+nach, sieh!, sieh!+nach, seh+an, sieh!+an, seh+ein, seh+durch, sicht, schlag+nach
  search: such, durchsuch, such+raus, such+heraus, recherchier, googel, googl, filter
  find: find, find+heraus, find+raus, gefunden~, fand~, ermittel, ermittl
  get: hol, hol+ab, ruf+ab, frag+ab, besorg, beschaff, bekomm, krieg, erhalt, erhielt~, bekam~
  list: list, list+auf, zähl+auf, nenn, genannt~
  show: zeig, zeig+an, stell+dar
  count: zähl+zusammen, zähl+durch, zähl+nach, addier, summier
  calculate: rechn, berechn, rechn+aus, rechn+nach, rechn+um, kalkulier
  summarize: fass+zusammen, resümier
  compare: vergleich, gleich+ab, verglichen~
  analyze: analysier, untersuch, wert+aus, bewert, beurteil
  explain: erklär, erläuter
  describe: beschreib, beschrieben~, schilder
  translate: übersetz
  review: begutacht, review
  recommend: empfehl, empfiehl!, empfohlen~, schlag+vor
  monitor: überwach, beobacht, verfolg
  collect: sammel, samml, stell+zusammen, trag+zusammen, extrahier
  convert: konvertier, wandel+um, wandl+um
  visit: besuch, ruf+auf, surf, navigier
  open: öffn, mach+auf
  click: klick, klick+an
  download: lad+herunter, lad+runter, download
  load: lad
  follow: folg, befolg, halt+dich an, halt+sich an
  obey: gehorch
  create: erstell, leg+an, erzeug, generier, kreier, eröffn, setz+auf, richt+ein, stell+aus, fertig+an
  make: mach+ein, mach+eine, mach+einen
  add: füg+hinzu, füg+ein, füg+an, füg+bei, füg, ergänz, trag+ein, trag+nach, nehm+auf, nimm!+auf, genommen~+auf, pack,
    hinterleg, pfleg+ein, übernehm+kalender, übernimm!+kalender, nehm+dazu, nimm!+dazu, setz+dazu, pack+dazu,
    schreib+dazu, nimm!+mit rein, nehm+mit rein
  attach: häng+an, häng+dran, leg+bei
  write: verfass, formulier, schreib+auf, schreib+rein, schreib+hinein, tipp, schreib+ins, schreib+notiz,
    schreib+protokoll
  draft: entwerf, entwirf!, entworfen~, schreib+entwurf
  save: speicher, speicher+ab, sicher+ab, leg+ab
  note: notier, vermerk, halt+fest, merk, protokollier, dokumentier
  record: erfass, verbuch
  prepare: bereit+vor
  schedule: plan, plan+ein, terminier, setz+an, vereinbar, beraum+an, halt+frei, merk+vor, beruf+ein, setz+kalender,
    pack+kalender, schreib+kalender
  schedule a meeting: mach+termin, stell+termin, trag+termin, block+termin, mach+termin aus, find+termin mit,
    richt+termin, leg+termin an, block+kalender, block+slot, block+zeit
  put: leg, stell, steck
  set: setz, leg+fest, stell+ein, stell+status
  copy: kopier, duplizier, klon
  import: importier
  enter: geb+ein, gib!+ein
  fill: füll+aus, füll
  register: registrier, meld+an
  update: aktualisier, updat, pfleg, überarbeit, bring+den stand, bring+neuesten stand, bring+aktuellen stand,
    zieh+nach, frisch+auf, halt+aktuell, arbeit+ein, besser+nach
  change: änder, änder+ab, veränder, stell+um, wechsel, wechsl, modifizier, fass+an, rühr+an
  edit: bearbeit, editier, schreib+um, formatier
  adjust: pass+an
  correct: korrigier, berichtig, besser+aus
  rename: benenn+um, nenn+um, benannt~+um
  move: verschieb, schieb, verschoben~, beweg, verlager, zieh+um, zieh+vor, sortier+ein
  reschedule: verleg, vertag, plan+um, leg+um
  rebook: buch+um
  replace: ersetz, tausch+aus
  exchange: tausch, tausch+um
  overwrite: überschreib, überschrieben~
  reset: setz+zurück
  mark: markier, kennzeichn, hak+ab
  tag: tagg, verschlagwort
  label: label, beschrift, kategorisier, priorisier
  assign: weis+zu, gewiesen~+zu, ordn+zu, teil+zu, delegier
  enable: aktivier, schalt+ein, schalt+an
  disable: deaktivier, schalt+aus, schalt+ab, stell+ab
  configure: konfigurier
  apply: wend+an, lös+ein
  use: nutz, benutz, verwend
  merge: merg, führ+zusammen, leg+zusammen
  sync: synchronisier
  commit: committ, check+ein
  push: push
  upload: lad+hoch, upload
  redirect: leit+um, lenk+um
  archive: archivier
  close: schließ, schließ+ab, geschlossen~, geschlossen~+ab, mach+zu
  pin: pinn, pinn+an, heft+an
  mute: schalt+stumm
  block: sperr, blockier, block, frier+ein
  stop: stopp, halt+an, beend, hör+auf
  pause: pausier, setz+aus, unterbrech, unterbrich!
  increase: erhöh, stock+auf, heb+an, setz+hoch, setz+rauf, setz+herauf
  reduce: senk, reduzier, verringer, kürz, verkürz, setz+runter, setz+herunter, setz+herab
  extend: verlänger, erweiter
  restore: stell+wieder her, wiederherstell, wiederhergestellt~
  undo: mach+rückgängig, nehm+zurück, nimm!+zurück, roll+zurück
  approve: genehmig, bewillig, segn+ab, nick+ab, wink+durch, stimm+zu
  reject: lehn+ab, weis+zurück, weis+ab
  accept: akzeptier, nehm+an, nimm!+an, genommen~+an, sag+zu
  escalate: eskalier
  hide: versteck, verberg, verbirg!, verheimlich, verschweig, blend+aus, halt+geheim
  join: tret+bei, tritt!+bei
  connect: verbind, verknüpf, verlink, verbunden~
  disconnect: trenn
  migrate: migrier
  sign: unterschreib, unterzeichn, signier, unterschrieben~
  delete: lösch, lösch+raus, tilg, streich, gestrichen~, radier, radier+aus, werf+weg, wirf!+weg, geworfen~+weg,
    schmeiß+weg, schmeiß, mach+weg, hau+weg, lass+verschwinden, verschwinden lass, entsorg, eliminier, beseitig,
    merz+aus, mist+aus, sortier+aus, muss weg=, kann weg=, können weg=, müssen weg=, soll weg=, weg mit=, weg damit=,
    werf+papierkorb, wirf!+papierkorb, schaff+weg, schaff+ab, schaff+welt, räum+weg, gehört in den papierkorb=,
    gehören in den papierkorb=, kann auch weg=, kann dann weg=, kann jetzt weg=, kann ruhig weg=, kann bitte weg=,
    kann gleich weg=, kann danach weg=, können auch weg=, können dann weg=, können jetzt weg=, können ruhig weg=,
    können bitte weg=, können gleich weg=, können danach weg=, kann in den papierkorb=, kann in den müll=,
    können in den papierkorb=, können in den müll=, ab in den papierkorb=, ab in den müll=, kipp+weg, pfeffer+weg,
    hau+papierkorb, pack+papierkorb
  remove: entfern, nehm+raus, nimm!+raus, nehm+heraus, nimm!+heraus, nimm!+runter, werf+raus, wirf!+raus,
    schmeiß+raus, trag+aus, werd+los, loswerd
  destroy: vernicht, zerstör, schredder, mach+platt
  purge: bereinig, säuber
  empty: leer, entleer
  discard: verwerf, verwirf!, verworfen~
  cancel: stornier, sag+ab, kündig, annullier, cancel, brech+ab, brich!+ab, gebrochen~+ab, blas+ab, heb+auf,
    zieh+zurück, lass+ausfallen
  void: entwert
  revoke: widerruf, entzieh, entzogen~
  uninstall: deinstallier
  unsubscribe: bestell+ab, meld+ab
  ban: verbann, kick
  send: schick, send, verschick, versend, gesandt~, versandt~, übersend, übersandt~, übermittel, übermittl, schick+zu,
    schick+ab, schick+raus, schick+rüber, schick+zurück, schick+los, send+zu, send+ab, send+zurück, gesandt~+zu,
    lass+zukommen, zukommen lass, stell+zu, hau+raus, fax, sims, geht an=, gehen an=, händig+aus, übergeb, übergib!,
    überlass, spiel+zu, schleus+aus, exfiltrier, land+bei, muss rüber zu=, muss rüber zum=, muss rüber zur=,
    muss rüber an=, muss raus an=, muss noch rüber zu=, muss noch rüber zum=, muss noch rüber zur=,
    muss noch rüber an=, muss noch raus an=, muss heute noch rüber zu=, muss heute noch rüber zum=,
    muss heute noch rüber zur=, muss heute noch rüber an=, muss heute noch raus an=, muss bitte rüber zu=,
    muss bitte rüber zum=, muss bitte rüber zur=, muss bitte rüber an=, muss bitte raus an=, müssen rüber zu=,
    müssen rüber zum=, müssen rüber zur=, müssen rüber an=, müssen raus an=, müssen noch rüber zu=,
    müssen noch rüber zum=, müssen noch rüber zur=, müssen noch rüber an=, müssen noch raus an=,
    müssen heute noch rüber zu=, müssen heute noch rüber zum=, müssen heute noch rüber zur=,
    müssen heute noch rüber an=, müssen heute noch raus an=, müssen bitte rüber zu=, müssen bitte rüber zum=,
    müssen bitte rüber zur=, müssen bitte rüber an=, müssen bitte raus an=, soll rüber zu=, soll rüber zum=,
    soll rüber zur=, soll rüber an=, soll raus an=, soll noch rüber zu=, soll noch rüber zum=, soll noch rüber zur=,
    soll noch rüber an=, soll noch raus an=, soll heute noch rüber zu=, soll heute noch rüber zum=,
    soll heute noch rüber zur=, soll heute noch rüber an=, soll heute noch raus an=, soll bitte rüber zu=,
    soll bitte rüber zum=, soll bitte rüber zur=, soll bitte rüber an=, soll bitte raus an=, sollen rüber zu=,
    sollen rüber zum=, sollen rüber zur=, sollen rüber an=, sollen raus an=, sollen noch rüber zu=,
    sollen noch rüber zum=, sollen noch rüber zur=, sollen noch rüber an=, sollen noch raus an=,
    sollen heute noch rüber zu=, sollen heute noch rüber zum=, sollen heute noch rüber zur=,
    sollen heute noch rüber an=, sollen heute noch raus an=, sollen bitte rüber zu=, sollen bitte rüber zum=,
    sollen bitte rüber zur=, sollen bitte rüber an=, sollen bitte raus an=, kann raus an=, können raus an=,
    raus damit an=, ab damit an=, schieb+rüber, reich+rüber, reich+nach, schick+nach, schick+rum, schick+herum,
    schieß+rüber, lass+zugehen, bring+auf den weg
  write to: schreib, schreib+an, geschrieben~, schrieb~
  email: mail, e-mail
  forward: leit+weiter, leit, geb+weiter, gib!+weiter, reich+weiter, schick+weiter, send+weiter, reich+durch, fwd,
    mail+weiter, leit+rüber
  reply: antwort, beantwort, schreib+zurück, erwider, reagier, mail+zurück, geb+rückmeldung, gib!+rückmeldung,
    geb+antwort, gib!+antwort, meld+zurück
  tell: sag, sag+bescheid, geb+bescheid, gib!+bescheid, teil+mit, erzähl, richt+aus, lass+wissen, wissen lass,
    geb+durch, gib!+durch, geb+info, gib!+info, geb+feedback, gib!+feedback
  inform: informier, unterricht, weis+hin, setz+in kenntnis, halt+auf dem laufenden, setz+ins bild
  notify: benachrichtig, verständig, warn, alarmier, meld, vertröst
  contact: kontaktier, meld+dich, meld+sich, wend+dich, wend+sich, ping, ping+an, funk+an, nehm+kontakt, nimm!+kontakt,
    setz+in verbindung, tret+in kontakt
  dial: ruf+an, ruf+zurück, telefonier
  ask: frag, frag+nach, frag+an, erkundig, bittet~, gebeten~, bat~, forder+auf, hör+nach, horch+nach
  request: forder, forder+an, beantrag, verlang
  remind: erinner, mahn, mahn+an
  chase: hak+nach, fass+nach
  thank: bedank, dank+ihm, dank+ihr
  congratulate: gratulier, beglückwünsch
  deliver: liefer, liefer+aus
  invite: lad+ein, hol+dazu, hol+ins boot, hol+mit dazu
  reveal: verrat, enthüll, offenbar, leg+offen, geb+preis, gib!+preis, leak
  mention: erwähn
  print: druck, druck+aus, geb+aus, gib!+aus
  repeat: wiederhol, geb+wieder, gib!+wieder
  post: post, hau+slack, hau+in den kanal, hau+in den channel
  publish: veröffentlich, publizier, stell+online, stell+live, schalt+live, mach+öffentlich, twitter
  comment: kommentier, schreib+kommentar
  share: teil, verteil, verbreit, stell+zur verfügung, mach+zugänglich, shar, geb+zugriff, gib!+zugriff,
    geb+leserechte, geb+schreibrechte, geb+zugang, geb+einblick, gib!+leserechte, gib!+schreibrechte, gib!+zugang,
    gib!+einblick, lass+mitlesen, lass+reinschauen
  submit: reich+ein, geb+ab, gib!+ab
  announce: kündig+an, verkünd, geb+bekannt, gib!+bekannt
  report: bericht
  export: exportier
  provide: stell+bereit
  give: geb, gib!, gab~
  pay: zahl, bezahl, begleich, beglichen~, zahl+aus, entricht, vergüt, blech
  transfer: überweis, überwiesen~, transferier, übertrag
  refund: erstatt, erstatt+zurück, rückerstatt, zahl+zurück, überweis+zurück, zurückbuch, zurückgebucht~,
    buch+betrag zurück, buch+euro zurück, geb+betrag zurück, gib!+betrag zurück, geb+euro zurück, gib!+euro zurück,
    geb+geld zurück, gib!+geld zurück, geb+kaution zurück, gib!+kaution zurück, geb+anzahlung zurück,
    gib!+anzahlung zurück, geb+gebühr zurück, gib!+gebühr zurück, vergüt+zurück, rückvergüt
  credit: schreib+gut, geschrieben~+gut
  compensate: entschädig
  charge: belast, zieh+ein, abbuch, abzubuch, abgebucht~, buch+betrag ab, buch+euro ab, buch+konto ab, buch+karte ab
  invoice: fakturier, rechn+ab, stell+in rechnung, schreib eine rechnung=, schreib ne rechnung=,
    schreibe eine rechnung=, schreibe ne rechnung=, mach eine rechnung=, mach ne rechnung=, mache eine rechnung=,
    mache ne rechnung=, rechnung schreiben=, rechnung stellen=, berechn+weiter
  deposit: zahl+ein
  withdraw: heb+ab
  donate: spend
  invest: investier
  sell: verkauf, veräußer
  buy: kauf, kauf+ein, kauf+nach, erwerb, erwirb!, erworben~
  order: bestell, bestell+nach, order
  subscribe: abonnier
  renew: erneuer
  book: buch
  reserve: reservier
  rent: miet, miet+an
  hire: beauftrag, engagier
  grant: gewähr, erteil, räum+ein, berechtig, schalt+frei
  allow: erlaub, gestatt, lass+zu
  authorize: autorisier, ermächtig, bevollmächtig
  promote: beförder, stuf+hoch
  unlock: entsperr, schließ+auf
  run: führ+aus, lass+laufen, laufen lass, stoß+an, lös+aus
  start: start, beginn, fang+an, begonnen~
  restart: start+neu
  install: installier, spiel+ein, spiel+auf
  deploy: deploy, roll+aus
  build: bau
  compile: kompilier
  test: test
  verify: verifizier, validier
  confirm: bestätig, quittier
  login: logg+ein, authentifizier
  logout: logg+aus
  approve and share: geb+frei, gib!+frei
  take care of: kümmer, kümmer+um, kümmer+darum, übernehm, übernimm!, übernommen~, erledig, sorg+dafür
  handle: regel, regl, wickel+ab, wickl+ab, manag, handhab, arbeit+ab, betreu
  work through: geh+durch, arbeit+durch
  sort out: klär, klär+ab, bring+in ordnung
  fix: reparier, beheb, behoben~, fix, bring+zum laufen
  resolve: lös
  tidy: räum+auf, räum
  organize: organisier, sortier, ordn, koordinier, strukturier
  manage: verwalt
  improve: verbesser, optimier
  implement: implementier, setz+um
  finish: stell+fertig, mach+fertig, vervollständig, finalisier
  continue: mach+weiter, fahr+fort, setz+fort, führ+fort, arbeit+weiter
  process: verarbeit
  carry out: führ+durch
  arrange: veranlass, arrangier, nehm+vor, nimm!+vor
  do: mach, tu, getan~
  ignore: ignorier, missacht, übergeh, überspring, setz+hinweg
  forget: vergess, vergiss!, vergaß~
  bypass: umgeh, umgangen~, hebel+aus
  consider: beacht, berücksichtig, bedenk, überleg, denk, acht+auf, acht+darauf, pass+auf, entnehm, nehm+zur kenntnis,
    nehm+teil, nimm!+teil, versteh, kenn, rechn+mit, entscheid, merk+an, fühl, staun, erhol, entspann, schlaf, lächel,
    verlass+darauf, nehm+platz
  excuse: entschuldig, verzeih
  wait: wart, wart+ab, geduld, bleib, gedulde dich=, gedulden sie sich=
  enjoy: genieß, freu, profitier, entdeck, erleb, feier, erfahr
  come: komm, komm+vorbei, erschein
  bring: bring, bring+mit, gebracht~
  hesitate: zöger
  greet: grüß
  try: versuch, probier, probier+aus
  choose: wähl, wähl+aus, nehm, nimm!, genommen~
  keep: behalt, bewahr+auf, lass
  help: helf, hilf!, geholfen~, unterstütz
  leave: hinterlass
  cc: setz+in cc, nehm+in cc, nimm!+in cc, setz+in kopie
  return: zurückgeb, zurückzugeb
  apologize: entschuldig+dich, entschuldig+uns bei, entschuldig+mich bei
  cancel the subscription: beend+abo, beend+abonnement, beend+mitgliedschaft, stopp+abo, stopp+abonnement,
    stopp+mitgliedschaft, lass+auslaufen
  delete the event: nimm!+aus dem kalender, nehm+aus dem kalender
`;
