export const verbs = `
  read: lees, lezen=, lees+voor, lezen=+voor, lees+door, lezen=+door, lees+na, lezen=+na, gelezen~, las~, zie
  check: controleer, controleren=, check, kijk, kijk+na, bekijk, ga+na, gaan=+na, bekeken~, gekeken~, raadpleeg,
    raadplegen=
  search: zoek, zoek+op, doorzoek, filter, gezocht~
  find: vind, gevonden~, vond~, achterhaal, achterhalen=
  get: haal, halen=, haal+op, halen=+op, vraag+op, vragen=+op, krijg, ontvang, gekregen~, kreeg~, ontving~
  list: som+op, sommen=+op, noem
  show: toon, tonen=, laat+zien, laten=+zien, geef+weer, geven=+weer
  count: tel, tellen=, tel+op, tellen=+op
  calculate: bereken, reken+uit, reken+na, reken+om
  summarize: vat+samen, vatten=+samen
  compare: vergelijk, vergeleken~
  analyze: analyseer, analyseren=, onderzoek, beoordeel, beoordelen=, evalueer, evalueren=
  explain: leg+uit, leggen=+uit, licht+toe, verklaar, verklaren=
  describe: beschrijf, beschrijven=, omschrijf, omschrijven=, beschreven~
  translate: vertaal, vertalen=
  review: review, neem+door, nemen=+door
  recommend: raad+aan, raden=+aan, beveel+aan, bevelen=+aan, stel+voor, stellen=+voor, adviseer, adviseren=
  monitor: monitor, bewaak, bewaken=, houd+gaten, hou+gaten
  collect: verzamel, inventariseer, inventariseren=
  convert: converteer, converteren=, zetten=+om
  visit: bezoek, surf, navigeer, navigeren=, ga+naar, gaan=+naar
  open: open, maak+open, maken=+open
  click: klik, klikken=, klik+aan, klikken=+aan
  download: download
  load: laad, laden=
  follow: volg, volg+op
  obey: gehoorzaam, gehoorzamen=
  create: maak, maken=, maak+aan, maken=+aan, creëer, creëren=, genereer, genereren=, richt+in, zet+op, zetten=+op
  add: voeg+toe, voeg+in, voeg, vul+aan, vullen=+aan, neem+op, nemen=+op, zet+erbij, zetten=+erbij, doe+erbij,
    doen=+erbij, schrijf+erbij, schrijven=+erbij
  attach: voeg+bij, sluit+bij
  write: schrijf+op, schrijven=+op, schrijf+uit, schrijven=+uit, schrijf+notitie, schrijven=+notitie, schrijf+verslag,
    schrijven=+verslag, formuleer, formuleren=, typ
  draft: stel+op, stellen=+op, schrijf+concept, schrijven=+concept, zet+klaar, zetten=+klaar
  save: sla+op, slaan=+op, bewaar, bewaren=, opgeslagen~
  note: noteer, noteren=, leg+vast, leggen=+vast, onthoud, documenteer, documenteren=
  prepare: bereid+voor
  schedule: plan, plannen=, plan+in, plannen=+in, agendeer, agenderen=, prik, prikken=, spreek+af, spreken=+af,
    schiet+in, zet+agenda, zetten=+agenda, gooi+agenda, blok+agenda, plaats+agenda, knal+agenda, blokken=+agenda,
    leg+afspraak, beleg+vergadering, rooster+in, houd+vrij, hou+vrij
  put: zet, zetten=, plaats, leg, leggen=, stop+in, stoppen=+in, gooi+in, drop, droppen=, knal, plak, plakken=
  set: stel+in, stellen=+in, zet+status, zetten=+status
  copy: kopieer, kopiëren=, dupliceer, dupliceren=, kloon, klonen=
  import: importeer, importeren=
  enter: voer+in
  fill: vul+in, vullen=+in, vul, vullen=
  register: registreer, registreren=, meld+aan, schrijf+in, schrijven=+in
  update: werk+bij, actualiseer, actualiseren=, update, updaten=, geüpdatet~, ververs, maak+actueel, maken=+actueel,
    trek+gelijk, trekken=+gelijk, muteer, muteren=
  change: wijzig, verander, wissel, kom+aan, komen=+aan
  edit: bewerk, herschrijf, herschrijven=, herzie, herzien=
  adjust: pas+aan, passen=+aan, stel+bij, stellen=+bij
  correct: corrigeer, corrigeren=, zet+recht, zetten=+recht
  rename: hernoem
  move: verplaats, verschuif, verschuiven=, schuif, schuiven=, schuif+op, schuiven=+op, schuif+door, schuiven=+door,
    verhuis, verhuizen=, sleep, slepen=, zet+over, zetten=+over, verschoven~
  reschedule: verzet, verzetten=, stel+uit, stellen=+uit, vervroeg, plan+om, plannen=+om
  rebook: boek+om
  replace: vervang
  exchange: ruil, ruil+om
  overwrite: overschrijf, overschrijven=
  reset: reset, resetten=, zet+terug, zetten=+terug
  mark: markeer, markeren=, vink+af, vink+aan, zet+vinkje
  tag: tag, taggen=
  label: label, categoriseer, categoriseren=, prioriteer, prioriteren=
  assign: wijs+toe, wijzen=+toe, toegewezen~, delegeer, delegeren=
  enable: activeer, activeren=, schakel+in, zet+aan, zetten=+aan
  disable: deactiveer, deactiveren=, schakel+uit, zet+uit, zetten=+uit
  configure: configureer, configureren=
  apply: pas+toe, passen=+toe, wissel+in
  use: gebruik
  merge: merge, mergen=, voeg+samen
  sync: synchroniseer, synchroniseren=
  commit: commit, committen=
  push: push
  upload: upload
  redirect: leid+om
  archive: archiveer, archiveren=, berg+op
  close: sluit, sluit+af, gesloten~, afgesloten~, zet+dicht, zetten=+dicht
  reopen: heropen
  pin: pin+vast, pinnen=+vast, zet+vast, zetten=+vast
  mute: demp
  block: blokkeer, blokkeren=, blok, blokken=, bevries, bevriezen=
  stop: stop, stoppen=, beëindig
  pause: pauzeer, pauzeren=, schort+op, onderbreek, onderbreken=
  increase: verhoog, verhogen=, hoog+op, hogen=+op
  reduce: verlaag, verlagen=, verminder, kort+in
  extend: verleng, breid+uit
  restore: herstel, herstellen=
  undo: maak+ongedaan, maken=+ongedaan, draai+terug
  approve: keur+goed, accordeer, accorderen=, fiatteer, fiatteren=, teken+af, geef+akkoord, geven=+akkoord
  reject: wijs+af, wijzen=+af, keur+af, weiger, sla+af, slaan=+af, afgewezen~
  accept: accepteer, accepteren=, aanvaard, neem+aan, nemen=+aan, zeg+toe, zeggen=+toe
  escalate: escaleer, escaleren=
  hide: verberg, verzwijg, verstop, verstoppen=, houd+geheim, hou+geheim, verborgen~
  connect: verbind, koppel
  disconnect: ontkoppel
  migrate: migreer, migreren=
  sign: onderteken, teken
  delete: verwijder, wis, wissen=, schrap, schrappen=, gooi+weg, gooi+eruit, gooi+prullenbak, doe+weg, doen=+weg,
    laat+verdwijnen, laten=+verdwijnen, delete, deleten=, elimineer, elimineren=, kieper+weg, mik+weg, mikken=+weg,
    flikker+weg, dump, veeg+uit, vegen=+uit, mag weg=, mogen weg=, kan weg=, kunnen weg=, moet weg=, moeten weg=,
    weg ermee=, weg met=, werk+weg, de prullenbak in=, mag ook weg=, mag daarna weg=, mag dan weg=, mag wel weg=,
    mag gewoon weg=, mogen ook weg=, mogen daarna weg=, mogen dan weg=, mogen wel weg=, mogen gewoon weg=,
    kan ook weg=, kan daarna weg=, kan dan weg=, kan wel weg=, kan gewoon weg=, kunnen ook weg=, kunnen daarna weg=,
    kunnen dan weg=, kunnen wel weg=, kunnen gewoon weg=, mag eruit=, mag in de prullenbak=, mag naar de prullenbak=,
    mogen eruit=, mogen in de prullenbak=, mogen naar de prullenbak=, kan eruit=, kan in de prullenbak=,
    kan naar de prullenbak=, smijt+weg, knikker+weg, knikker+eruit, donder+weg
  remove: haal+weg, halen=+weg, haal+eruit, halen=+eruit, haal+eraf, halen=+eraf, haal+uit, halen=+uit, haal+af,
    halen=+af, haal+offline, halen=+offline, haal+agenda, haal+groep, haal+team
  destroy: vernietig, versnipper, sloop, slopen=, liquideer, liquideren=
  purge: schoon+op, schonen=+op, zuiver
  empty: maak+leeg, maken=+leeg, gooi+leeg, leeg, legen=
  cancel: annuleer, annuleren=, zeg+af, zeggen=+af, cancel, gelast+af, blaas+af, blazen=+af, breek+af, breken=+af,
    hef+op, heffen=+op, zet+stop, zetten=+stop, laat+vervallen, laten=+vervallen, opzeggen=, op te zeggen=, opgezegd~,
    zeg+abonnement op, zeg+contract op, zeg+lidmaatschap op, zeg+huur op, zeg+maar op, zeg+op per, ontbind,
    stopzetten=, haal+streep, zet+streep
  void: maak+ongeldig, maken=+ongeldig
  revoke: trek+in, trekken=+in, herroep, ontneem, ontnemen=, ingetrokken~
  uninstall: deïnstalleer, deïnstalleren=
  unsubscribe: meld+af, schrijf+me uit, schrijven=+me uit, schrijf+mij uit, schrijven=+mij uit
  ban: verban, verbannen=
  send: stuur, sturen=, verstuur, versturen=, zend, verzend, stuur+op, sturen=+op, stuur+toe, sturen=+toe, stuur+terug,
    sturen=+terug, stuur+rond, sturen=+rond, stuur+na, sturen=+na, zend+toe, verzonden~, gezonden~, toegezonden~,
    doe+toekomen, doen=+toekomen, laat+toekomen, laten=+toekomen, overhandig, bezorg, lever+aan, fax, gaat naar=,
    gaan naar=, moet naar=, moeten naar=, mag naar=, sluis+door, sluizen=+door, sluis+weg, sluizen=+weg, smokkel,
    mag de deur uit=, mogen de deur uit=, kan de deur uit=, kunnen de deur uit=, schiet+door, sturen=+mee, stuur+mee,
    doe+op de mail, zet+op de mail, zetten=+op de mail, gooi+op de mail
  write to: schrijf, schrijven=, schrijf+aan, schrijven=+aan, geschreven~, schreef~
  email: mail, e-mail
  text: sms, app
  forward: stuur+door, sturen=+door, zend+door, zet+door, zetten=+door, speel+door, spelen=+door, mail+door, forward,
    fwd, geef+door aan, doorsturen=
  reply: antwoord, beantwoord, reageer, reageren=, schrijf+terug, schrijven=+terug, mail+terug, geef+antwoord,
    geven=+antwoord, geef+reactie, geven=+reactie, koppel+terug, app+terug, bericht+terug
  tell: zeg, zeggen=, vertel, vertellen=, laat+weten, laten=+weten, geef+door, geven=+door, deel+mee, delen=+mee,
    deel+mede, delen=+mede, zei~, aangeven=, laat+horen, laten=+horen
  inform: informeer, informeren=, licht+in, breng+hoogte, stel+hoogte, stellen=+hoogte, houd+hoogte, hou+hoogte,
    praat+bij, praten=+bij, brengen=+hoogte
  notify: meld, verwittig, waarschuw, sein+in, attendeer, attenderen=, geef+seintje, geven=+seintje
  contact: contacteer, contacteren=, neem+contact, nemen=+contact, benader, ping
  cc: cc, zet+cc, zetten=+cc
  dial: bel, bellen=, bel+op, bellen=+op, bel+terug, bellen=+terug
  ask: vraag, vragen=, vraag+na, vragen=+na, vroeg om~, verzocht~, pols, informeer+bij, informeren=+bij, hoor+na
  request: vraag+aan, vragen=+aan, eis
  remind: herinner, maan+aan, manen=+aan, rappelleer, rappelleren=
  thank: bedank
  congratulate: feliciteer, feliciteren=
  deliver: lever, lever+af
  invite: nodig+uit, inviteer, inviteren=, haal+erbij, halen=+erbij, vraag+erbij, vragen=+erbij, betrek, betrekken=
  reveal: onthul, onthullen=, verklap, verklappen=, verraad, verraden=, geef+prijs, geven=+prijs, lek, lekken=
  mention: vermeld, benoem
  print: print, druk+af, drukken=+af, print+uit
  repeat: herhaal, herhalen=
  post: post, gooi+slack, drop+slack
  publish: publiceer, publiceren=, zet+online, zetten=+online, zet+live, zetten=+live, maak+openbaar, maken=+openbaar,
    tweet, tweten=
  comment: becommentarieer, becommentarieren=, plaats+reactie, plaats+opmerking, schrijf+onder
  share: deel, delen=, verspreid, stel+beschikbaar, stellen=+beschikbaar, geef+toegang, geven=+toegang, share, sharen=,
    geef+leesrechten, geef+bewerkrechten, geef+schrijfrechten, geef+rechten, geef+inzage, geef+leestoegang,
    geef+kijkrechten, geven=+inzage, geven=+leesrechten, geven=+bewerkrechten, geven=+schrijfrechten, geven=+rechten,
    laat+meelezen, laten=+meelezen, laat+meekijken, laten=+meekijken
  submit: dien+in, lever+in
  announce: kondig+aan, maak+bekend, maken=+bekend
  report: rapporteer, rapporteren=
  export: exporteer, exporteren=
  provide: verstrek, verstrekken=, verschaf, verschaffen=
  give: geef, geven=, gegeven~, gaf~
  pay: betaal, betalen=, voldoe, voldoen=, reken+af, betaal+uit, betalen=+uit, keer+uit, keren=+uit, vereffen,
    voldaan~
  transfer: draag+over, dragen=+over, hevel+over, overmaak, overmaken=, over te maken=, overgemaakt~, overboek,
    over te boeken=, overgeboekt~, overschrijven=, over te schrijven=, maak+over naar, maak+over aan, maak+over op,
    maak+euro over, maak+bedrag over, maak+geld over, maak+huur over, maak+het over, boek+over naar, schrijf+over naar
  refund: betaal+terug, betalen=+terug, stort+terug, restitueer, restitueren=, refund, terugboek, terug te boeken=,
    teruggeboekt~, boek+bedrag terug, boek+euro terug, geef+bedrag terug, geef+euro terug, geef+geld terug,
    geef+borg terug, geef+waarborg terug, geef+aanbetaling terug, boek+geld terug, boek+borg terug,
    boek+waarborg terug, boek+aanbetaling terug, retourneer+bedrag, retourneer+geld
  reimburse: vergoed
  credit: crediteer, crediteren=
  compensate: compenseer, compenseren=
  charge: incasseer, incasseren=, schrijf+af, schrijven=+af, breng+in rekening, belast
  invoice: factureer, factureren=, bereken+door, belast+door, declareer, declareren=, factuur graag.=,
    factuurtje graag.=
  deposit: stort
  donate: doneer, doneren=, schenk
  invest: investeer, investeren=, beleg, beleggen=
  sell: verkoop, verkopen=, verkocht~
  buy: koop, kopen=, schaf+aan, schaffen=+aan, koop+in, kopen=+in, gekocht~
  order: bestel, bestellen=, bestel+bij, bestellen=+bij
  subscribe: abonneer, abonneren=
  renew: vernieuw
  book: boek
  reserve: reserveer, reserveren=
  rent: huur, huren=
  hire: huur+in, huren=+in
  grant: verleen, verlenen=, ken+toe, kennen=+toe
  allow: sta+toe, staan=+toe, laat+toe, laten=+toe
  authorize: autoriseer, autoriseren=, machtig
  promote: promoveer, promoveren=
  unlock: ontgrendel, deblokkeer, deblokkeren=, geef+vrij, geven=+vrij
  run: voer+uit, draai, run, runnen=
  start: start, start+op, begin, beginnen=, begonnen~
  restart: herstart
  install: installeer, installeren=
  deploy: deploy, rol+uit, rollen=+uit
  build: bouw
  compile: compileer, compileren=
  test: test
  verify: verifieer, verifiëren=, valideer, valideren=
  confirm: bevestig
  login: log+in, loggen=+in
  logout: log+uit, loggen=+uit
  take care of: regel, zorg+voor, pak+op, pakken=+op, pak+aan, pakken=+aan, neem+over, nemen=+over, ontferm
  handle: handel+af, behandel, werk+af, wikkel+af
  work through: loop+door, lopen=+door, werk+door, loop+langs, lopen=+langs
  sort out: zoek+uit, maak+in orde, maken=+in orde, breng+in orde, trek+recht, trekken=+recht
  fix: repareer, repareren=, fix, fiks, verhelp
  resolve: los+op, lossen=+op
  tidy: ruim+op, fatsoeneer, fatsoeneren=
  organize: organiseer, organiseren=, sorteer, sorteren=, orden, coördineer, coördineren=
  manage: beheer, beheren=
  improve: verbeter, optimaliseer, optimaliseren=
  implement: implementeer, implementeren=, voer+door
  finish: maak+af, maken=+af, rond+af, voltooi
  continue: ga+verder, gaan=+verder, ga+door, gaan=+door, zet+voort, zetten=+voort, hervat, hervatten=
  process: verwerk
  do: doe, doen=, gedaan~, deed~
  ignore: negeer, negeren=, veronachtzaam, veronachtzamen=, sla+over, slaan=+over
  forget: vergeet, vergeten=, vergat~
  bypass: omzeil
  consider: overweeg, overwegen=, denk, bedenk, let+op, letten=+op, houd+rekening, hou+rekening, begrijp, neem+deel,
    nemen=+deel, beslis, beslissen=, rust+uit, slaap, slapen=, ontspan, vertrouw, verheug
  excuse: excuseer, excuseren=, verontschuldig
  wait: wacht, wacht+af, blijf, blijven=
  enjoy: geniet, profiteer, profiteren=, ontdek, ontdekken=
  come: kom, komen=, kom+langs, komen=+langs
  bring: breng, breng+mee, neem+mee, nemen=+mee, gebracht~
  hesitate: aarzel, twijfel, schroom, schromen=
  try: probeer, proberen=
  choose: kies, kiezen=, selecteer, selecteren=, neem, nemen=, pak, gekozen~, genomen~
  keep: houd, hou, behoud, laat+staan, laten=+staan
  help: help, ondersteun, geholpen~
  return: teruggeven=
  decline: bedank+voor de eer, wimpel+af, houd+boot af
  apologize: bied+excuses, bied+verontschuldigingen, maak+excuses, maken=+excuses, zeg+sorry, zeggen=+sorry
  cancel the subscription: stop+abonnement, stop+abo, stop+lidmaatschap, stoppen=+abonnement, stoppen=+abo,
    stoppen=+lidmaatschap, beëindig+abonnement, beëindig+abo, beëindig+lidmaatschap
`;
