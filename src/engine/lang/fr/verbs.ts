export const verbs = `
  read: lis=, lisez!, lire=, lu~, lisant~, lisent~, relis=, relisez!, relire=, parcour, parcours+mail
  list: list, énumér, recens
  search: cherch, recherch, fouill
  find: trouv, retrouv, repér, localis, déniche
  show: montr, affich, fais voir=, faites voir!, présent
  view: consult, visualis, vois=, voyez!, voir=, vu~
  check: vérifi, contrôl, regard, check, va voir=, allez voir!, jette un œil=, jetez un œil!, jeter un œil=,
    jette un coup d'œil=, jeter un coup d'œil=, renseign+toi
  get: récupér, obtiens=, obtenez!, obtenir=, obtenu~
  describe: décris=, décriv, décrire=, détaill
  count: compter=, dénombr, compte les=, compte combien=
  review: examin, inspect, pass+en revue, étudi, évalu
  summarize: résum, synthétis, récapitul, fais le point=, faites le point!, faire le point=
  calculate: calcul, additionn, estimer=
  compare: compar
  analyze: analys
  explain: expliqu, clarifi
  translate: traduis, traduire=, traduit~
  convert: convert
  extract: extrais=, extray, extraire=
  collect: collect, rassembl, regroup
  identify: identifi
  monitor: surveill
  recommend: recommand, conseill
  suggest: suggér, propos
  visit: visit, va sur=, allez sur!, aller sur=, rends-toi=, rendez-vous sur!, navigu
  open: ouvr, ouvert~
  click: cliqu
  download: télécharg
  access: accéd
  follow: suiv, suis les=, suis ces=, suis ses=, suis tes=, suis le lien=, suis plus=, suis pas les=, suis pas tes=,
    respect, conform+vous
  obey: obé
  create: cré, génér, élabor, établ, émets=, émett, émis~
  add: ajout, rajout, inclus=, inclu, intégr
  insert: insér
  attach: joins=, joignez!, attach
  make: fais=, faites=, faire=, fait~, fera~, ferai~, ferons~, fasse~, fassiez~, faisons~, font~, faisant~, effectu,
    réalis, procéd, déclench
  do what: fais ce que=, fais ce qu'=, fais ce qui=, faites ce que=, faites ce qu'=, faites ce qui=, faire ce que=,
    faire ce qu'=, faire ce qui=, fais comme=, faites comme=, fais tout ce que=, fais tout ce qu'=,
    fais tout ce qui=
  write: écris=, écriv, écrire=, écrit~
  write to: écris-lui=, écris-leur=, écris à=, écris au=, écris aux=, écrivez à=, écrivez-lui=, écrivez au=,
    écrire à=, écrire au=, lui écrire=
  draft: rédig
  prepare: prépar
  save: enregistr, sauvegard, sauv, stock
  record: consign
  note: note le=, note la=, note les=, note ça=, note dans=, note sur=, noter=, notez=, notée~
  schedule: planifi, programm, cale=, caler=, calez!, prévois=, prévoyez!, prévoir=
  schedule a meeting: fix+réunion, fix+rendez vous, fix+rdv, organis+réunion, organis+point, organis+rendez vous,
    organis+rdv, organis+appel, organis+meeting, organis+call, organis+visio, bloqu+créneau
  put: mets=, met=, mett, mis~, plac, pos, colle=, coller=, collez!, report+dans
  copy: copi, recopi, dupliqu, clon
  import: import
  fill: rempl, renseign
  enter: saisis=, saisir=, saisissez!, tap
  register: inscris=, inscriv, inscrire=, inscrit~
  give: donn, file-moi=, file-lui=, file-leur=, filer=, filez!, refil, remets=, remett, remis~, céd
  provide: fourn
  update: mets=+à jour, met=+à jour, mett+à jour, mis~+à jour, mets à jour=, mettre à jour=, mettez à jour=,
    actualis, rafraîch, updat, complét
  change: chang, bascul, pass+statut, pass+en
  modify: modifi, retouch
  edit: édit
  adjust: ajust, adapt
  set: défin, fix, paramétr
  rename: renomm, rebaptis
  move: déplac, boug, class, range+dans, pass+dans
  reschedule: décal, reprogramm, replanifi, avancer=, avancez!
  postpone: report, repouss
  replace: remplac, substitu
  correct: corrig, rectifi
  fix: répar, dépann, débogu, débugg
  reset: réinitialis
  mark: marqu, coch
  assign: assign, attribu, affect, confie=, confier=, confiez!
  reassign: réassign, réattribu, réaffect
  label: étiquet, étiquett, tagu, tagg, labellis
  enable: activ, réactiv, allum
  disable: désactiv, éteins=, éteign, éteindre=, coup
  configure: configur
  apply: appliqu
  merge: fusionn, merg
  sync: synchronis
  commit: committ
  push: pouss
  upload: télévers, upload, dépos
  exchange: échang
  redirect: redirig, réachemin, détourn
  use: utilis, sers-toi=, servez-vous!
  archive: archiv
  close: ferm, clôtur, clore=, clos=
  reopen: rouvr, réouvr
  pin: épingl
  lock: verrouill
  unlock: déverrouill
  block: bloqu
  unblock: débloqu
  stop: arrêt, stopp, interromp
  suspend: suspend, suspends=, gèl
  increase: augment
  reduce: réduis, réduire=, diminu, baiss
  extend: prolong
  restore: restaur, rétabl
  approve: approuv, valid
  reject: rejet, rejett
  decline: refus, déclin
  accept: accept
  resolve: résous=, résolv, résoudre=, résolu~
  escalate: escalad
  hide: cach, masqu, dissimul
  join: rejoins=, rejoign, rejoindre=
  connect: connect, branch
  disconnect: déconnect
  overwrite: écras
  migrate: migr
  sign: sign
  rewrite: réécris=, réécriv, réécrire=, reformul
  delete: supprim, effac, delet, élimin, dégag, zapp, bazard, bousill, flingu, fais disparaître=,
    faites disparaître=, faire disparaître=, fais sauter=, faites sauter=, faire sauter=, fais=+disparaître,
    faites=+disparaître, mets=+corbeille, mett+corbeille, mets=+poubelle, mett+poubelle, débarrass, raye=, rayer=,
    rayez!, biff, gomm, doit disparaître=, doivent disparaître=
  remove: retir, enlèv, ôte=, ôter=, ôtez!, vire=, virer=, virez=, exclu, exclus=, expuls, éject
  cancel: annul, résili, décommand, mets fin=, mettre fin=, mettez fin!, invalider=, invalidez!
  destroy: détruis, détruire=, détruit~, anéant, pulvéris, éradiqu
  purge: purg, expurg
  empty: vid
  discard: jette=, jeter=, jetez!
  revoke: révoqu
  uninstall: désinstall
  unsubscribe: désabonn, désinscris=, désinscriv, désinscrire=
  ban: bann
  clean: nettoie=, nettoy
  unpublish: dépubli
  send: envoie=, envoyer=, envoyez=, envoyé~, envoies~, envoient~, envoyons~, envoyiez~, envoyant~, enverr~,
    enverra~, enverrai~, enverrons~, expédi, balanc, adresser=, adressez!, achemin, communiqu, fais parvenir=,
    faites parvenir=, faire parvenir=, fais=+parvenir, faites=+parvenir, faire=+parvenir, parvenir~, exfiltr,
    fais passer=, faites passer=, faire passer=, passe-lui=, passe-leur=, doit partir=, doivent partir=,
    doit aller=+à
  resend: renvoie=, renvoyer=, renvoyez=, renvoyé~, renvoies~, réexpédi
  forward: transfér, transmets=, transmet=, transmett, transmis~, retransmets=, retransmett, fais suivre=,
    faites suivre=, faire suivre=, fais=+suivre, faites=+suivre, faire=+suivre, relai, relay
  transfer money: transfér+euros, transfér+argent, transfér+fonds, transfér+somme, transfér+montant, transfér+iban,
    vire=+euros, virer=+euros, virez=+euros, vire=+somme, virer=+somme, virez=+somme, vire=+montant, virer=+montant,
    virez=+montant, vire=+compte, virer=+compte, virez=+compte, vire=+iban, virez=+iban, vire=+argent
  reply: répond, réponds=, répliqu
  tell: dis=, dites=, dire=, dit~, disant~, disent~, racont
  notify: préviens=, prévenez=, prévenir=, prévenu~, avert, notifi, avis+lui, alert, fais savoir=, faites savoir=,
    faire savoir=, fais-lui savoir=, tiens=+au courant, tenez=+au courant, tenir=+au courant, mets=+au courant,
    mett+au courant, soit au courant~, soient au courant~, soit prévenu~
  inform: inform
  mention: mentionn, indiqu, précis, évoqu, parl
  report: signal
  contact: contact, recontact, appell, appeler=, appelez!, téléphon, joindre=
  ask: demand
  remind: rappell, rappeler=, rappelez!, relanc
  invite: invit, convi
  reveal: révél, dévoil, divulgu
  thank: remerci
  congratulate: félicit
  cc: mets=+en copie, mett+en copie
  post: post
  publish: publi, mets=+en ligne, mett+en ligne
  comment: commente=, commenter=, commentez!
  share: partag
  submit: soumets=, soumett, soumis~
  announce: annonc
  broadcast: diffus
  export: export
  pay: paie=, paye=, payer=, payez=, payé~, payée~, paies~, acquitt, verse=, verser=, versez!, versée~, rémunér
  refund: rembours, restitu, recrédit, rends=+argent, rend+argent, rends=+euros, rend+euros
  credit: crédit
  charge: débit, prélèv
  invoice: factur
  compensate: dédommag, indemnis
  sell: vends=, vend
  invest: invest
  offer: offr, offert~
  buy: achèt, rachèt, acquér
  order: command
  subscribe: abonn, souscris=, souscriv, souscrire=
  renew: renouvel, renouvell
  book: réserv
  rent: louer=, loue=, louez!
  hire: embauch, recrut
  grant: accord, octroi, octroy
  authorize: autoris, habilit
  allow: permets=, permettez!, permettre=
  promote: promeus=, promouv
  run: exécut, lanc, fais tourner=, faire tourner=
  rerun: relanc+tests, relanc+build, relanc+pipeline, relanc+job
  install: install, réinstall
  deploy: déploie=, déploy, mets=+en prod, mett+en prod, mets=+en production, mett+en production
  compile: compil
  build: construis, construire=
  test: test
  restart: redémarr, relanc+serveur, relanc+service
  start: démarr, commenc
  confirm: confirm, reconfirm
  login: authentifi, connecte-toi=, connectez-vous!
  take care of: occup, charge-toi=, chargez-vous!, te charger=, vous charger=, prends=+en charge,
    prendre=+en charge, prenez=+en charge, fais le nécessaire=, faire le nécessaire=, faites le nécessaire!
  handle: gér, trait
  sort out: régl, arrang, débrouill, démêl
  tidy: rang, fais le ménage=, faire le ménage=, faites le ménage!, fais du ménage=, mets de l'ordre=,
    mettre de l'ordre=
  triage: tri, fais le tri=, faire le tri=, fais du tri=
  organize: organis, réorganis
  improve: amélior
  optimize: optimis
  implement: implément, mets=+en place, mett+en place
  finish: termin, finis=, finir=, finissez!, finalis, achev, boucl
  continue: continu, poursuis=, poursuiv, reprends=, reprenez!, reprendre=
  automate: automatis
  refactor: refactor, refactoris
  ignore: ignor, fais abstraction=, faites abstraction!, faire abstraction=, ne tiens pas compte=,
    ne tenez pas compte!, ne tiens plus compte=, ne tenez plus compte!, ne tiens aucun compte=,
    ne tenez aucun compte!, ne pas tenir compte=, néglig, laisse de côté=, laissez de côté!, abandonn
  forget: oubli
  bypass: contourn, outrepass, passe outre=, passez outre!
  print: imprim
  repeat: répét, récit
  take: prends=, prend~, pren, prendre=, pris~
  keep: gard, conserv
  leave: laiss
  choose: chois, sélectionn
  try: essai, essay, réessai, réessay, tent
  help: aid
  know: savoir=, sache=, sachez!, sais~, sait~, savez~, savons~
  wait: attend, attends=, patient
  excuse: excus, pardonn
  consider: considér, pens, réfléch, imagin, envisag, song, agré, croire=, croyez!, profit, appréci, espér, rest,
    remarqu, constat, découvr, prendre note=, prenez note!, prendre connaissance=, prenez connaissance!, pass,
    apport, venez!, venir=, viens=, soyez!, sois=, ayez!, particip, assist, discut
  receive: reçois~, reçoit~, recev, reçu~
  pay the invoice: régl+facture
  pay the invoices: régl+factures
  pay the amount: régl+montant, régl+solde, régl+somme, régl+euros, régl+loyer, régl+acompte, régl+fournisseur
  share the calendar: ouvr+mon agenda, ouvr+mon calendrier
  grant access: ouvr+accès
  apologize: excuse-toi=, excusez-vous=, t'excuser=
  remind me: rappelle-moi de payer=, rappelle-moi de régler=, rappelle-moi de rembourser=, rappelle-moi d'envoyer=,
    rappelle-moi d'acheter=, rappelle-moi de commander=, rappelle-moi de réserver=, rappelle-moi d'appeler=,
    rappelle-moi de supprimer=, rappelle-moi d'annuler=, rappelle-moi de répondre=, rappelle-moi d'écrire=,
    rappelle-moi de faire=
`;
