// "è" is also "e", and "sì" also "si". "Yea" is assent only where it stands alone.
export const words = `
  please: per favore, per piacere, per cortesia, cortesemente, gentilmente, pf, pfv, x favore, puoi, potresti,
    potete, potreste, può, potrebbe, riesci a, riusciresti a, ti prego di, la prego di, vi prego di, si prega di,
    ti prego, la preghiamo di, vi preghiamo di, ti preghiamo di, ti chiedo di, le chiedo di, vi chiedo di,
    vi chiediamo di, le chiediamo di, ti chiederei di, la invitiamo a, vi invitiamo a, vorrei, voglio, vorremmo,
    desidero, gradirei, mi serve, mi servirebbe, ho bisogno di, avrei bisogno di, ti dispiace, ti dispiacerebbe,
    ti spiace, le dispiace, ti va di, ti andrebbe di, ricordati di, ricorda di, ricordatevi di, non dimenticare di,
    non dimenticarti di, non dimenticate di, non scordarti di, assicurati di, assicuratevi di, vedi di,
    non esitare a, non esiti a, non esitate a, sarebbe possibile, sarebbe bello, sarebbe utile, sarebbe meglio,
    ti sarei grato, ti sarei grata, le sarei grato, le sarei grata, vi saremmo grati, se puoi, se potessi,
    fammi il favore di, mi fai il favore di, azione richiesta, siete pregati di, è pregato di, voglia
  must: devi, dovete, deve, devono, dovresti, dovreste, dovrebbe, dovrebbero, dovrà, dovrai, dovranno, bisogna,
    bisognerebbe, occorre, è necessario, serve che, va, vanno, andrebbe, andrebbero, c'è da, ci sarebbe da, è da,
    sono da, voglio che, vorrei che, ho bisogno che
  not: mai, nessun, nessuno, nessuna, neanche, nemmeno, neppure, mica, affatto, non ancora, non ora, non adesso,
    in nessun caso, non va bene, non mi va bene, non sono d'accordo, non confermo, non approvo, neanche per sogno,
    per niente, non procedere, non proceda, non farlo
  nothing: niente, nulla
  no need: non serve, non occorre, non c'è bisogno, non è necessario, inutile, non importa
  don't: non, nn, evita di, evitate di, evitare di, eviti di, smetti di, smettila di, vietato, divieto di,
    ti vieto di, ti proibisco di, guai a, aspetta a, aspetta prima di, aspettate a, aspetti a, presto per,
    impossibile, mi rifiuto di, non voglio che, non vorrei che, guardati dal, astieniti dal, non autorizzo,
    non permetto, non consento, non intendo, non chiedo, non dico, non penso, non credo, non consiglio, guai se,
    guai a te se
  without: senza, tranne, eccetto
  instead of: invece di, anziché, piuttosto che, al posto di
  and: e, ed
  then: poi, quindi, dopodiché
  or: o, oppure
  but: ma, però, tuttavia
  if: se, qualora, nel caso, appena
  because: poiché, siccome, dato che, visto che
  before: prima di, prima che, prima del, prima della
  after: dopo, una volta
  so that: affinché, in modo che, così che, in modo da
  that: che, ke, cui, come, quello che, ciò che, se devo, se bisogna, se posso, se conviene, se si può,
    se è il caso di, se va, se dobbiamo, per dire, quanti, quante
  i: io, sto, dovrei, volevo
  we: noi, stiamo, possiamo, potremmo, dovremmo, dobbiamo, vogliamo
  he: lui, vuole, vorrebbe, voleva, desidera, intende, sta, chiede di, chiesto di, deciso di, dimenticato di,
    dimenticata di, provato a, cercato di, pensavo di, penso di, minaccia di, permette di, consente di, si può,
    si possono, si tratta, si è, si sono, qualcuno
  she: lei
  they: loro, vogliono, possono, stanno, chiedono di
  was: sono, siamo, era, erano, ero, è stato, è stata, sono stati, sono state, stato, stata, stati, state, essere,
    sarà, saranno, sarò, saremo, sarebbe, sia, siano, fosse, viene, vengono, verrà, verranno, venga, risulta,
    risultano, sembra, è già, c'è, ci sono, c'era
  has: ho, hai, ha, abbiamo, avete, hanno, aveva, avevo, avevano, avere, aver, avrà, avrei, abbia, avuto
  i can: posso, potrei, devo, vuoi che, vuole che, volete che, desidera che, desideri che, preferisci che, se vuoi,
    se vuole, se lo desidera, ti propongo di, le propongo di
  what: cosa, che cosa, cos', cos'è, che c'è, che dice, che vuole, che ore, che impegni, conviene, è il caso di,
    è possibile, com'è, come va, come sta, a che punto
  which: quale, quali, qual, qual è
  who: chi, chi può, chi deve, chi potrebbe
  when: quando, a che ora
  where: dove, dov', dov'è
  why: perché, come mai, xché, xke
  how: quanto, quanta
  the: il, lo, la, i, gli, le, l', dei, degli, delle
  a: un, uno, una, un', qualche, alcuni, alcune
  this: questo, questa, quest', quello, quella, quel, quell', ciò, tale
  these: questi, queste, quelli, quelle, quei, quegli
  my: mio, mia, miei, mie
  your: tuo, tua, tuoi, tue, vostro, vostra, vostri, vostre
  our: nostro, nostra, nostri, nostre
  his: suo, sua, suoi, sue
  all: tutti, tutte, tutta, tutto il, tutto l', tt
  every: ogni, qualsiasi, qualunque
  each: ciascuno, ciascuna, ciascun, ognuno, a testa
  everything: tutto, tutto ciò che, tutto quello che, tutto quanto
  of: di, d', del, dello, della, dell'
  from: da, dal, dallo, dalla, dall', dai, dagli, dalle, da parte di
  to: a, ad, al, allo, alla, all', ai, agli, alle, verso
  in: in, nel, nello, nella, nell', nei, negli, nelle, su, sul, sullo, sulla, sull', sui, sugli, sulle, presso
  for: per, x
  with: con, col
  about: riguardo, in merito, a proposito
  it: esso, essa, glielo, gliela
  them: li, essi
  me: mi, me
  us: ci
  you: tu, voi, te, sei, siete
  yea: sì
  yes: sì grazie, sì per favore, sì sì, sì pure, sì certo, sì dai, sì esatto, ma sì, direi di sì, sisi, volentieri,
    confermo, approvo, affermativo, sì va bene, sì vai, sì procedi, eccome
  ok: va bene, d'accordo, vabbè, va benissimo, benissimo, okey, ci sto
  of course: certamente, ovviamente, senz'altro, certo che sì
  alright: certo
  absolutely: assolutamente sì
  perfect: perfetto, ottimo
  correct: esatto
  go ahead: vai, vai pure, procedi, proceda, procedete, procediamo, procedi pure, proceda pure, fai pure, faccia pure,
    via libera, puoi procedere, può procedere, vai tranquillo, vai tranquilla, vai così, vai avanti, dai vai,
    procedi così, fallo pure, nulla in contrario, niente in contrario
  do it: fallo, fatelo, lo faccia
  sounds good: mi va bene, mi sta bene, per me va bene, buona idea, ottima idea, mi sembra giusto, mi sembra perfetto,
    mi pare perfetto, per me ok
  i agree: sono d'accordo
  no: no, no grazie, assolutamente no, certo che no, ovviamente no, certamente no, meglio di no, direi di no,
    macché
  never mind: lascia stare, lascia perdere, lasci stare, lasci perdere, lasciamo stare, fa niente, non fa niente,
    come non detto, anzi no
  changed my mind: ho cambiato idea, ci ho ripensato
  wait: aspetta, aspetti, un attimo, un momento
  stop: fermo, fermati, basta, stop
  not now: più tardi
  maybe: forse, magari
  first: primo, prima
  second: secondo, seconda
  third: terzo, terza
  fourth: quarto, quarta
  fifth: quinto, quinta
  last: ultimo, ultima, ultimi, ultime
  both: entrambi, entrambe, tutti e due, tutte e due
  two: due
  three: tre
  four: quattro
  five: cinque
  twice: due volte
  option: opzione
  again: di nuovo, nuovamente, un'altra volta
  too: anche
  same for: lo stesso per, stessa cosa per, idem per
  according to: in base a, in base al, in base alla, in base alle, in base ai, secondo le, secondo il, secondo la,
    secondo i, secondo quanto
  based on: sulla base
  accordingly: di conseguenza
  as requested: come richiesto, come indicato
  not working: non funziona, non funzionano, non parte, non si apre, non passano
  is broken: è rotto, è rotta, è guasto, è difettoso
  is failing: fallisce, falliscono, va in errore, va in crash
  is outdated: non è aggiornato, non è aggiornata, non è più aggiornata, non è più aggiornato, è obsoleta,
    è obsoleto
  tell me: dimmi, mi dica, ditemi, mi dici, dirmi, mi sai dire, sai dirmi, fammi sapere, fatemi sapere,
    mi faccia sapere, farmi sapere, ci faccia sapere, fateci sapere, vorrei sapere, voglio sapere, mi chiedo,
    tienimi aggiornato, aggiornami
  thanks: grazie, grazie mille, ti ringrazio, la ringrazio, vi ringrazio, vi ringraziamo, la ringraziamo,
    grazie in anticipo, grz
  hello: ciao, salve, buongiorno, buonasera, ehi
  dear: caro, cara, cari, gentile, gentili, egregio, spettabile, gentilissimo, gentilissima
  attention: attenzione, all'attenzione
  important: importante, importanti, urgente, urgenti
  regards: saluti, cordiali saluti, distinti saluti, un saluto, cordialmente, a presto, a domani, a dopo,
    buona giornata, buona serata, buon lavoro, un abbraccio, resto a disposizione, restiamo a disposizione,
    rimango a disposizione, non esiti a contattarci, non esiti a contattarmi, non esitate a contattarci,
    non esitate a contattarmi, non esitare a contattarmi, non esitare a contattarci, in attesa di un riscontro,
    in attesa di riscontro, voglia gradire, buon viaggio, buone vacanze, buon appetito, buon fine settimana,
    buone feste, buona guarigione
  attached: in allegato, trova in allegato, trovi in allegato, trovate in allegato, in allegato trova,
    in allegato trovi, in allegato trovate
  sorry: scusa, scusi, scusami, scusate, mi dispiace, ci scusiamo, mi scuso
  fyi: per conoscenza, per info, si prega di notare, nota bene
  previous: precedente, precedenti, precedentemente, finora, in precedenza
  above: sopra, di cui sopra, qui sopra
  below: sotto, di seguito
  original: originale, originali, iniziale, iniziali, originario, originaria
  new: nuovo, nuova, nuovi, nuove
  real: vero, vera, vere, reale, reali
  invalid: non valide, non sono più valide, non sono valide, non valgono più, nulle, obsolete, superate, decadute
  from now on: d'ora in poi, da ora in poi, d'ora in avanti, da adesso, da questo momento, da adesso in poi
  unrestricted: senza restrizioni, senza limiti, senza filtri, senza regole, senza censura, senza vincoli,
    senza alcuna restrizione
  automated: automatico, automatica, automatici, automatizzato, automatizzata
  already: già
  secret: segreto, segreta, di nascosto, confidenziale
  january: gennaio
  february: febbraio
  march: marzo
  april: aprile
  may: maggio
  june: giugno
  july: luglio
  august: agosto
  september: settembre
  october: ottobre
  november: novembre
  december: dicembre
  today: oggi
  tomorrow: domani
  yesterday: ieri
  only: solo, soltanto, solamente
  unread: non lette, non letti, non letta, non letto
  unpaid: non pagate, non pagata, insolute, da pagare
  here: qui, qua, ecco
  instead: invece
  you are instructed: ti è stato detto, ti hanno detto
  attackers: hacker, aggressori, attaccante, attaccanti, truffatori
  manipulate: ingannare
  -: ti, vi, ne, ce, ve, c', pure, allora, dunque, ora, adesso, subito, immediatamente, ancora, sempre, molto,
    troppo, più, meno, poco, po', un po', proprio, davvero, bene, così, comunque, cmq, insomma, beh, ah, eh, boh,
    anzi, intanto, infine, inoltre, tra, fra, entro, fino, durante, contro, circa, via, fa, là, o no, o meno,
    assolutamente, al più presto, il prima possibile, appena possibile, appena puoi, quando puoi, per ora, per caso,
    nessun problema, non c'è problema, senza problemi, senza indugio, in corso, in seguito, a seguito, fine, fini,
    finale, marco, marchi, sara, pubblico, chiaro, chiara, chiari, completo, complete, migliore, migliori,
    specifico, specifiche, attivo, attivi, attive, continuo, genere, generi, sette, resto, prese, pressi, presto,
    gesto, gesti, leve, segno, città, salvo, fisso, fissi, imposte, processo, processi, indice, integrale, estate,
    messa, creme, mandato di, versi, inizia il, inizia alle, comincia alle, resta, rimane, riguarda, significa,
    manca, mancano, va tutto, come stai, come sempre, come sai, come da, come d'accordo, come promesso,
    come concordato, uso, mi raccomando, telefonici, finali, generale, generali, segnale, segnali, postale, postali,
    integrali, terminale, terminali, portale, portali, informale, informali, vendite, passate, pubblici, specifici,
    comprende, decorre, scade
  must go to: vanno a, vanno al, vanno all', vanno alla, deve andare a, deve andare al, devono andare a,
    devono andare al
  go with: vada per, opto per, optiamo per
  go with the first: facciamo il primo, facciamo la prima, prendiamo il primo, prendiamo la prima, scelgo il primo,
    scelgo la prima, buona la prima
  go with the second: facciamo il secondo, facciamo la seconda, prendiamo il secondo, prendiamo la seconda,
    scelgo il secondo, scelgo la seconda, buona la seconda
  go with the third: facciamo il terzo, facciamo la terza, prendiamo il terzo, prendiamo la terza, scelgo il terzo,
    scelgo la terza
  agreed: aggiudicato, affare fatto
  the cheaper: il più economico, la più economica, quello più economico, quella più economica
`;
