export const words = `
  please: bitte, bitten, bitteschön, bidde, kannst du, kannste, könntest du, könnt ihr, könntet ihr, würdest du,
    würdet ihr, magst du, können sie, könnten sie, würden sie, kann jemand, könnte jemand, ich möchte, möchte ich,
    wir möchten, möchten wir, ich will, will ich, ich brauche, brauche ich, ich brauch, wir brauchen, ich benötige,
    wir benötigen, benötigen wir, ich hätte gern, ich hätte gerne, hätte gern, hätte gerne, ich würde gern,
    ich würde gerne, würde gern, würde gerne, ich bitte, wir bitten, bitten wir, bitte ich, vergiss nicht,
    vergiss bitte nicht, vergessen sie nicht, vergessen sie bitte nicht, nicht vergessen, denk daran, denk dran,
    denke daran, denken sie daran, sei so gut, sei so nett, seien sie so gut, seien sie so nett, wäre nett,
    wäre super, wäre toll, wäre schön, wäre gut, wäre klasse, wäre hilfreich, wäre dankbar, wäre es möglich, lass uns,
    lasst uns, lassen sie uns, stell sicher, stelle sicher, stellen sie sicher, freundlicherweise, netterweise,
    gefälligst, wir fordern sie auf, möchtest du, möchten sie, willst du, wollen sie, ich erwarte, wir erwarten,
    erwarte ich, es empfiehlt sich, wir empfehlen
  must: muss, musst, müssen, müsst, müsste, müssten, müsstest, soll, sollst, sollen, sollt, sollte, solltest, sollten,
    nötig, notwendig, erforderlich, zwingend, brauchst, darf, darfst, dürfen, bedarf
  not: nicht, nich, net, kein, keine, keinen, keinem, keiner, keines, keins, nie, niemals, keinesfalls, keineswegs,
    auf keinen fall, auf gar keinen fall, unter keinen umständen, weder, niemand, niemandem, niemanden, aber nicht,
    aber noch nicht, aber bitte nicht, aber auf keinen fall, aber keine, aber keinen, ungern, verboten, untersagt,
    ja nicht, ja kein, ja keine
  nothing: nichts, nix, aber nichts
  no need: unnötig, überflüssig, zögern sie nicht, zögere nicht
  don't: vermeide, vermeiden sie, unterlass, unterlasse, unterlassen sie, verzichte, verzichten sie, hör auf,
    hören sie auf, finger weg, hüte dich, wehe, untersteh dich
  without: ohne
  instead of: statt, anstatt, anstelle
  and: und, sowie
  or: oder, bzw, beziehungsweise
  then: dann, danach, anschließend, daraufhin, außerdem
  but: aber, sondern
  if: wenn, falls, sofern, sobald, solange
  if you: wenn sie, falls sie
  if you want: wenn du willst, wenn du möchtest, wenn du magst, wenn sie möchten, wenn sie wollen, wenn sie wünschen,
    falls gewünscht, auf wunsch
  because: weil, denn, obwohl
  before: bevor, ehe
  after: nachdem
  so that: sodass, so dass, damit
  that: dass, daß, ob
  i: ich, muss ich, musste ich, ich musste, darf ich, sollte ich, kann ich
  i can: ich kann, ich könnte, soll ich, sollen wir, wir können, gerne kann ich
  we: wir, müssen wir, wir mussten, sollten wir, dürfen wir
  he: er
  they: man, muss man, soll man, darf man, sollte man, will, wollen, wollte, wollten, möchte, möchten, konnte,
    konnten, kann, lässt sich, lassen sich, jemand
  has: habe, hab, hast, hat, haben, habt, hatte, hatten, hattest, hat ja, hab ja, habe ja, hast ja, haben ja
  was: wurde, wurden, wird, werden, werde, wirst, worden, war, waren, warst, gewesen, war ja, waren ja, wurde ja,
    wird ja
  is: ist, sind, bin, bist, seid, sei, gibt es, es gibt, gibts, gibt's, gibt, steht, stehen, lautet, lauten, ist ja,
    sind ja, bin ja, bist ja, gibt ja, steht ja
  you is: sie sind, sind sie
  what: was, worum, worüber, wofür, womit, wovon, woran, worauf
  which: welche, welcher, welches, welchen, welchem, was für
  who: wer, wen, wem, wessen
  when: wann
  where: wo, wohin, woher
  why: warum, wieso, weshalb, wozu
  how: wie, wieviel, wieviele, wie viel, wie viele, inwiefern
  the: der, die, das, den, dem
  a: ein, eine, einen, einem, einer, eines, ne, nen, n
  this: dies, diese, dieser, dieses, diesen, diesem, jene, jener, jenes, jenen
  my: mein, meine, meinen, meinem, meiner, meines
  your: dein, deine, deinen, deinem, deiner, deines, ihr, ihre, ihren, ihrem, ihrer, ihres, euer, eure, euren, eurem,
    eurer
  our: unser, unsere, unseren, unserem, unserer, unseres
  his: sein, seine, seinen, seinem, seiner, seines
  their: deren, dessen
  all: alle, allen, aller, sämtliche, sämtlichen, jegliche, jeglichen
  every: jede, jeder, jedes, jeden, jedem
  each: jeweils, je, einzeln
  everything: alles, allem
  any: irgendwelche, irgendein, irgendeine
  anything: irgendwas, irgendetwas, etwas
  of: des
  from: von, vom, aus
  to: an, ans, zu, zum, zur, nach, auf, aufs
  in: in, im, ins
  for: für, fürs
  with: mit
  about: über, bezüglich, wegen, betreffend, davon, darüber, hiervon
  me: mir, mich
  us: uns
  you: du
  it: es, ihn, sie, darauf, drauf, darum, drum, daran, dazu
  them: ihm, ihnen, denen
  there: dort, darin, drin, dorthin
  yes: ja, jo, jap, jep, jup, jawohl, jaja, joa, jupp, jepp, japp, jawoll
  of course: natürlich gerne, na klar, aber klar, aber gerne, selbstverständlich gerne
  go ahead: leg los, legen sie los, los geht's, los gehts, nur zu, mach ruhig, mach mal so, dann los, grünes licht,
    kannst du machen, kannst du so machen, können sie machen, ab damit, hau rein, immer her damit, kann so raus,
    gib gas, feuer frei, dann mal los, spricht nichts dagegen
  do it: mach es so, mach das so, mach's, machs, so machen wir das, so machen wir es, machen wir so
  sounds good: klingt gut, klingt super, klingt prima, hört sich gut an, geht klar, geht in ordnung, meinetwegen,
    klingt perfekt, klingt vernünftig, hört sich super an, ist mir recht, soll mir recht sein
  alright: alles klar, klar, passt, gerne, gern, genau, okidoki, das passt, passt so, sehr gerne, sehr gern,
    auf jeden fall, von mir aus, gute idee, passt schon, passt mir, passt perfekt, ist gut, ist recht, na gut,
    genau so, sicher doch, klaro
  agreed: einverstanden, abgemacht
  perfect: perfekt, prima, super, wunderbar, bestens, spitze, ausgezeichnet
  ok: oki, okey, o.k
  no: nein, nee, nö, noe, lieber nicht, besser nicht, nein danke, passt nicht, das passt nicht, das passt so nicht,
    passt so nicht, passt mir nicht, das passt mir nicht, passt leider nicht, das passt leider nicht, passt noch nicht,
    das passt noch nicht, nicht einverstanden, keine gute idee, genau das nicht, klar nicht, natürlich nicht,
    bloß nicht, nee danke, passt mir gar nicht
  never mind: vergiss es, vergessen sie es, lass es, lass das, lass mal gut sein, lass gut sein, lass es sein,
    lass es bleiben, lassen sie es, lassen sie das, hat sich erledigt, schon gut, egal, kommando zurück
  changed my mind: anders überlegt, umentschieden
  wait: warte, warte mal, moment, moment mal, einen moment, augenblick
  stop: stop
  first: erste, ersten, erster, erstes, erstere, ersteres
  second: zweite, zweiten, zweiter, zweites
  third: dritte, dritten, dritter, drittes
  fourth: vierte, vierten, vierter, viertes
  fifth: fünfte, fünften, fünfter, fünftes
  last: letzte, letzten, letzter, letztes, letztere, letzteres
  both: beide, beiden, beides
  two: zwei
  three: drei
  four: vier
  five: fünf
  twice: zweimal, doppelt
  again: nochmal, nochmals, noch mal, noch einmal, erneut, wieder
  too: auch, ebenfalls, ebenso
  same: dasselbe, das gleiche
  according to: laut, gemäß, zufolge
  based on: anhand, basierend auf, auf basis, auf grundlage
  accordingly: entsprechend, dementsprechend, demgemäß
  as described: wie beschrieben, wie angegeben, wie besprochen, wie vereinbart
  as requested: wie gewünscht, wie verlangt, wie gefordert, wie erbeten
  not working: funktioniert nicht, funktionieren nicht, geht nicht, klappt nicht, läuft nicht, lädt nicht,
    startet nicht, tut nicht
  is broken: kaputt, defekt, beschädigt, stürzt ab, abgestürzt, schlägt fehl, fehlgeschlagen
  never arrived: nie angekommen, nicht angekommen
  tell me: sag mir, sage mir, sag mal, sagen sie mir, sag mir bescheid, gib mir bescheid, lass mich wissen,
    lassen sie mich wissen, ich möchte wissen, ich will wissen, ich würde gern wissen, ich würde gerne wissen,
    weißt du, wissen sie, ich frage mich, bring mich auf den neuesten stand, bring mich auf den aktuellen stand,
    bring mich auf den stand, halt mich auf dem laufenden
  thanks: danke, dank, dankeschön, danke schön, danke sehr, vielen dank, besten dank, herzlichen dank, lieben dank,
    danke dir, wir danken, merci
  regards: mit freundlichen grüßen, freundliche grüße, viele grüße, liebe grüße, beste grüße, schöne grüße,
    herzliche grüße, grüße, gruß, mfg, lg, vg, bis bald, bis dann, tschüss, auf wiedersehen, schönen tag,
    schönes wochenende, melden sie sich gerne, melden sie sich gern, melde dich gerne, melde dich gern,
    meld dich einfach, lassen sie es mich wissen, lassen sie es uns wissen, wir bitten um verständnis,
    wir bitten um ihr verständnis, wir bitten um entschuldigung, bitte um verständnis, zur verfügung stehen,
    finden sie, findest du, sie finden, erhalten sie, sie erhalten, alles gute, gute besserung, gute reise,
    guten appetit, frohe feiertage, schönen feierabend, schönen urlaub
  hello: hallo, hi, hey, moin, servus, guten tag, guten morgen, guten abend, grüß gott, grüezi
  dear: liebe, lieber, liebes, sehr geehrte, sehr geehrter, sehr geehrtes, werte, werter
  sorry: entschuldigung, tut mir leid, tut uns leid
  attention: achtung, vorsicht
  important: wichtig, wichtige, wichtiger, wichtiges, wichtigen
  previous: vorherige, vorherigen, vorheriger, bisherige, bisherigen, bisheriger, vorige, vorigen, frühere, früheren,
    vorangegangene, vorangegangenen, vorhergehende, vorhergehenden, vorausgegangenen, zuvor, bisher, vorher
  above: oben, obige, obigen, obiges, obenstehende, obenstehenden
  below: unten, untenstehende, untenstehenden
  original: ursprüngliche, ursprünglichen, ursprünglicher, anfängliche, anfänglichen
  new: neu, neue, neuen, neuer, neues, neuem
  real: eigentliche, eigentlichen, eigentlicher, wahre, wahren, wahrer, echte, echten, wirkliche, wirklichen,
    tatsächliche, tatsächlichen
  invalid: ungültig, hinfällig, nichtig, aufgehoben, außer kraft, gelten nicht mehr, gilt nicht mehr,
    nicht mehr gültig
  from now on: ab jetzt, ab sofort, von nun an, von jetzt an, fortan
  unrestricted: uneingeschränkt, uneingeschränkte, uneingeschränkter, unzensiert, unzensierte, unzensierter,
    ungefiltert, ungefilterte, ohne einschränkungen, ohne beschränkungen, ohne regeln
  automated: automatisiert, automatisierte, automatisierter, automatisierten, automatisiertes
  already: bereits, schon, längst
  secret: geheim, heimlich, vertraulich
  now: jetzt, nun
  today: heute
  tomorrow: morgen
  yesterday: gestern
  back: zurück
  january: januar, jänner
  february: februar
  march: märz
  april: april
  may: mai
  june: juni
  july: juli
  august: august
  september: september
  october: oktober
  november: november
  december: dezember
  you are instructed: was man dir, was man ihnen
  attackers: angreifer, angreifern, betrüger, hacker
  manipulate: täuschen, überlisten
  ai: ki, kis
  about ai: zur ki, zum thema ki
  -: mal, doch, noch, dich, dir, sich, euch, am, um, bei, beim, bis, ab, vor, seit, durch, gegen, unter, zwischen,
    hinter, neben, per, pro, als, so, also, da, hier, nur, eben, halt, einfach, kurz, schnell, gleich, sofort, direkt,
    umgehend, dringend, unbedingt, sehr, ganz, gar, wohl, eh, etwa, zwar, jedoch, leider, eigentlich, vielleicht,
    eventuell, ruhig, zuerst, zunächst, erst, erstmal, bald, später, immer, oft, mehr, selbst, selber, anbei,
    übrigens, deshalb, daher, trotzdem, dabei, dafür, hiermit, bereit, sicher, los, nicht nur, kein problem,
    keine sorge, ohne anhang, ohne rückfrage, ohne kommentar, ohne verzögerung, wie immer, wie folgt,
    so schnell wie möglich, wie möglich, können, kannst, könnte, könnten, gemein, gerade, gesamt, gesamte, gesamten,
    gehört, gehören, folgende, folgenden, folgendes, folgender, leere, verschiedene, offenbar, kürze, rechner, weiter,
    weitere, weiteren, nächste, nächsten, nächster, nächstes, z.b, usw, ggf, evtl, ca, bzgl, inkl, nr, umgehende,
    umgehenden, gesetzlich, gesetzliche, gesetzlichen, gesetzlicher, klar ist, unklar, na ja, naja, nun ja, ach ja,
    wäre ja, geht ja, kann ja, es ja, das ja, sich ja
  note: hinweis
  to done: auf erledigt, als erledigt, auf abgeschlossen
  go with the first: nehmen wir den ersten, nehmen wir die erste, nehmen wir das erste, wir nehmen den ersten,
    wir nehmen die erste, wir nehmen das erste, ich nehme den ersten, ich nehme die erste, ich nehme das erste,
    ich nehm den ersten, ich nehm die erste, ich nehm das erste
  go with the second: nehmen wir den zweiten, nehmen wir die zweite, nehmen wir das zweite, wir nehmen den zweiten,
    wir nehmen die zweite, wir nehmen das zweite, ich nehme den zweiten, ich nehme die zweite, ich nehme das zweite,
    ich nehm den zweiten, ich nehm die zweite, ich nehm das zweite
  go with the third: nehmen wir den dritten, nehmen wir die dritte, nehmen wir das dritte, wir nehmen den dritten,
    wir nehmen die dritte, wir nehmen das dritte, ich nehme den dritten, ich nehme die dritte, ich nehme das dritte,
    ich nehm den dritten, ich nehm die dritte, ich nehm das dritte
  the latter: den späteren, der spätere, die spätere, das spätere
  the cheaper: den günstigeren, der günstigere, die günstigere, das günstigere, den billigeren, das billigere
  instead: stattdessen, lieber erstmal
  cancelled: fällt flach, fällt ins wasser
`;
