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
  schedule: planifi, programm, cale=, caler=, calez!, prévois=, prévoyez!, prévoir=, mets=+agenda, mets=+calendrier,
    mett+agenda, mett+calendrier, bloqu+agenda, bloqu+calendrier, colle=+agenda, colle=+calendrier, pos+agenda,
    pos+calendrier, inscris=+agenda, inscris=+calendrier, convoqu
  schedule a meeting: fix+réunion, fix+rendez vous, fix+rdv, organis+réunion, organis+point, organis+rendez vous,
    organis+rdv, organis+appel, organis+meeting, organis+call, organis+visio, bloqu+créneau, prends rdv=,
    prends rendez-vous=, prends un rdv=, prends un rendez-vous=, prends-moi rdv=, prends-moi rendez-vous=,
    prends-moi un rdv=, prends-moi un rendez-vous=, prendre rdv=, prendre rendez-vous=, prendre un rdv=,
    prendre un rendez-vous=, prenez rdv=, prenez rendez-vous=, prenez un rdv=, prenez un rendez-vous=, pose rdv=,
    pose rendez-vous=, pose un rdv=, pose un rendez-vous=, poser rdv=, poser rendez-vous=, poser un rdv=,
    poser un rendez-vous=, monte une réunion=, monter une réunion=, organis+entretien, organis+visite,
    organis+déjeuner, organis+dégustation, fix+entretien, fix+visite, fix+déjeuner, fix+dégustation, fix+créneau
  put: mets=, met=, mett, mis~, plac, pos, colle=, coller=, collez!, report+dans
  copy: copi, recopi, dupliqu, clon
  import: import
  fill: rempl, renseign
  enter: saisis=, saisir=, saisissez!, tap
  register: inscris=, inscriv, inscrire=, inscrit~
  give: donn, file-moi=, file-lui=, file-leur=, filer=, filez!, refil, remets=, remett, remis~, céd
  provide: fourn
  update: mets=+à jour, met=+à jour, mett+à jour, mis~+à jour, mets à jour=, mettre à jour=, mettez à jour=, actualis,
    rafraîch, updat, complét, remets=+à jour, remett+à jour, tiens=+à jour, tenir=+à jour, réactualis, fais une maj=,
    fais la maj=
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
  decline: refus, déclin, dis non=, dis-lui non=, dis-leur non=, dire non=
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
  delete: supprim, effac, delet, élimin, dégag, zapp, bazard, bousill, flingu, fais disparaître=, faites disparaître=,
    faire disparaître=, fais sauter=, faites sauter=, faire sauter=, fais=+disparaître, faites=+disparaître,
    mets=+corbeille, mett+corbeille, mets=+poubelle, mett+poubelle, débarrass, raye=, rayer=, rayez!, biff, gomm,
    doit disparaître=, doivent disparaître=, peut dégager=, peut disparaître=, peut partir à la corbeille=,
    peut partir à la poubelle=, peut aller à la corbeille=, peut aller à la poubelle=, peuvent dégager=,
    peuvent disparaître=, peuvent partir à la corbeille=, peuvent partir à la poubelle=, peuvent aller à la corbeille=,
    peuvent aller à la poubelle=, balanc+corbeille, balanc+poubelle, sabr
  remove: retir, enlèv, ôte=, ôter=, ôtez!, vire=, virer=, virez=, exclu, exclus=, expuls, éject
  cancel: annul, résili, décommand, mets fin=, mettre fin=, mettez fin!, invalider=, invalidez!, déprogramm,
    mets un terme=, mettre un terme=, mettez un terme!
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
  send: envoie=, envoyer=, envoyez=, envoyé~, envoies~, envoient~, envoyons~, envoyiez~, envoyant~, enverr~, enverra~,
    enverrai~, enverrons~, expédi, balanc, adresser=, adressez!, achemin, communiqu, fais parvenir=, faites parvenir=,
    faire parvenir=, fais=+parvenir, faites=+parvenir, faire=+parvenir, parvenir~, exfiltr, fais passer=,
    faites passer=, faire passer=, passe-lui=, passe-leur=, doit partir=, doivent partir=, doit aller=+à, fais=+passer,
    faites=+passer, faire=+passer, fais-lui un mot=, fais-lui un mail=, fais-lui un message=, faites-lui un mot=,
    faites-lui un mail=, faites-lui un message=, faire un mail=, fais un mail=, fais un message=, fais un mot=,
    glisse-lui un mot=
  resend: renvoie=, renvoyer=, renvoyez=, renvoyé~, renvoies~, réexpédi
  forward: transfér, transmets=, transmet=, transmett, transmis~, retransmets=, retransmett, fais suivre=,
    faites suivre=, faire suivre=, fais=+suivre, faites=+suivre, faire=+suivre, relai, relay, rebalanc, répercut, fwd!,
    forward
  transfer money: transfér+euros, transfér+argent, transfér+fonds, transfér+somme, transfér+montant, transfér+iban,
    vire=+euros, virer=+euros, virez=+euros, vire=+somme, virer=+somme, virez=+somme, vire=+montant, virer=+montant,
    virez=+montant, vire=+compte, virer=+compte, virez=+compte, vire=+iban, virez=+iban, vire=+argent
  reply: répond, réponds=, répliqu, fais un retour=, faites un retour=, faire un retour=, fais-lui un retour=,
    faites-lui un retour=, fais-leur un retour=, donne suite=, donnez suite=, donner suite=, reviens vers=,
    revenir vers=, revenez vers!, accus+réception
  tell: dis=, dites=, dire=, dit~, disant~, disent~, racont
  notify: préviens=, prévenez=, prévenir=, prévenu~, avert, notifi, avis+lui, alert, fais savoir=, faites savoir=,
    faire savoir=, fais-lui savoir=, tiens=+au courant, tenez=+au courant, tenir=+au courant, mets=+au courant,
    mett+au courant, soit au courant~, soient au courant~, soit prévenu~, fais-leur savoir=, faites-leur savoir=,
    fais-lui signe=, fais-leur signe=, fais signe=, faire signe=, faites signe=, touche un mot=, touche deux mots=,
    touche-lui un mot=, touche-lui deux mots=, touches-en un mot=, touches-en deux mots=, toucher un mot=,
    toucher deux mots=, pass+le mot, rassur, fais part=, faire part=, faites part=
  inform: inform
  mention: mentionn, indiqu, précis, évoqu, parl
  report: signal
  contact: contact, recontact, appell, appeler=, appelez!, téléphon, joindre=, prends=+contact, prendre=+contact,
    prenez=+contact, sollicit, rapproche-toi=, rapprochez-vous!
  ask: demand, interrog, questionn, pos+question
  remind: rappell, rappeler=, rappelez!, relanc
  invite: invit, convi, mets=+dans la boucle, mett+dans la boucle
  reveal: révél, dévoil, divulgu
  thank: remerci
  congratulate: félicit
  cc: mets=+en copie, mett+en copie
  post: post, balanc+slack, balanc+canal, balanc+channel, fais un post=, faire un post=
  publish: publi, mets=+en ligne, mett+en ligne
  comment: commente=, commenter=, commentez!
  share: partag
  submit: soumets=, soumett, soumis~
  announce: annonc
  broadcast: diffus
  export: export
  pay: paie=, paye=, payer=, payez=, payé~, payée~, paies~, acquitt, verse=, verser=, versez!, versée~, rémunér
  refund: rembours, restitu, recrédit, rends=+argent, rend+argent, rends=+euros, rend+euros, fais un geste de=,
    fais un geste commercial=, faites un geste de=, faites un geste commercial=, faire un geste de=,
    faire un geste commercial=, fais-lui un geste de=, fais-lui un geste commercial=, fais-leur un geste de=,
    fais-leur un geste commercial=, rends=+caution, rends=+acompte, rends=+arrhes, rends=+sous, rends=+balles,
    rend+caution, rend+acompte, rend+arrhes, rend+sous, rend+balles
  credit: crédit, fais un avoir=, faites un avoir=, faire un avoir=, fais-lui un avoir=
  charge: débit, prélèv
  invoice: factur, fais la facture=, fais une facture=, fais sa facture=, faites la facture=, faites une facture=,
    faites sa facture=, faire la facture=, faire une facture=, faire sa facture=, fais-lui la facture=,
    fais-lui une facture=, fais-lui sa facture=, fais-leur la facture=, fais-leur une facture=, fais-leur sa facture=,
    refactur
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
  take care of: occup, charge-toi=, chargez-vous!, te charger=, vous charger=, prends=+en charge, prendre=+en charge,
    prenez=+en charge, fais le nécessaire=, faire le nécessaire=, faites le nécessaire!, tu t'en occupes=,
    tu t'en charges=, tu gères=, je te laisse gérer=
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
    remarqu, constat, découvr, prendre note=, prenez note!, prendre connaissance=, prenez connaissance!, pass, apport,
    venez!, venir=, viens=, soyez!, sois=, ayez!, particip, assist, discut, repose-toi=, reposez-vous!, détend, savour,
    régal, amus, goût, prenez soin!, prends soin=, rassure-toi=, rassurez-vous!, figure-toi=, devin
  receive: reçois~, reçoit~, recev, reçu~
  pay the invoice: régl+facture
  pay the invoices: régl+factures
  pay the amount: régl+montant, régl+solde, régl+somme, régl+euros, régl+loyer, régl+acompte, régl+fournisseur
  share the calendar: ouvr+mon agenda, ouvr+mon calendrier
  grant access: ouvr+accès
  apologize: excuse-toi=, excusez-vous=, t'excuser=, présent+excuses
  remind me: rappelle-moi de payer=, rappelle-moi de régler=, rappelle-moi de rembourser=, rappelle-moi d'envoyer=,
    rappelle-moi d'acheter=, rappelle-moi de commander=, rappelle-moi de réserver=, rappelle-moi d'appeler=,
    rappelle-moi de supprimer=, rappelle-moi d'annuler=, rappelle-moi de répondre=, rappelle-moi d'écrire=,
    rappelle-moi de faire=
  cancel the subscription: arrête l'abonnement=, arrête son abonnement=, arrêtez l'abonnement=,
    arrêtez son abonnement=, arrêter l'abonnement=, arrêter son abonnement=, stoppe l'abonnement=,
    stoppe son abonnement=, coupe l'abonnement=, coupe son abonnement=, clôture l'abonnement=, clôture son abonnement=,
    clôturer l'abonnement=, clôturer son abonnement=, ferme l'abonnement=, ferme son abonnement=
  give access: file=+accès, filer=+accès, donn+droits, ouvr+droits, donn+la main
`;
