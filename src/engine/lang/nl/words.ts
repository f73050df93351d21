export const words = `
  please: alsjeblieft, alstublieft, aub, svp, ajb, graag, gaarne, gelieve, kun je, kan je, kun jij, kan jij, kunt u,
    kan u, kunnen jullie, wil je, wil jij, wilt u, willen jullie, zou je, zou jij, zou u, zouden jullie, kan iemand,
    wil iemand, ik wil, wil ik, ik zou graag, ik heb nodig, vergeet niet, niet vergeten, vergeet u niet, denk eraan,
    zorg, zorg ervoor, zorg er voor, zou fijn zijn, zou mooi zijn, zou top zijn, zou handig zijn, is het mogelijk,
    lukt het, laten we, ik verzoek, wij verzoeken, we verzoeken, verzoeken wij, verzoeken we, verzoek ik,
    wij vragen u, we vragen u, we vragen je, ik vraag je, ik vraag u, vragen wij u, ik verwacht, wij raden aan,
    we raden aan, wij adviseren, wees zo goed, het is de bedoeling, kunt ge, wilt ge, zoudt ge
  must: moet, moeten, dient, dienen te, u dient, hoeft, hoef, hoeven, noodzakelijk, vereist, verplicht, mag, mogen
  not: niet, nie, geen, nooit, nimmer, geenszins, in geen geval, onder geen beding, noch, niemand, verboden
  nothing: niets, niks, nergens
  no need: onnodig, overbodig, aarzel niet, aarzelt u niet
  don't: vermijd, stop met, hou op met, houd op met, blijf af van, zie af van
  without: zonder
  instead of: in plaats van, ipv
  and: en
  or: of, ofwel
  then: dan, daarna, vervolgens, daarnaast
  but: doch
  if: als, indien, zodra, mits, tenzij
  if you: als je, als jij, als u, indien u, indien je
  if you want: als je wilt, als je wil, als u wilt, als je dat wilt, desgewenst
  because: omdat, want, aangezien, hoewel
  before: voordat, alvorens
  after: nadat
  so that: zodat
  that: dat ik, dat we, dat wij, dat hij, dat ze, dat zij, dat je, dat jij, dat u, dat de, dat het, dat er, dat een,
    dat mijn, dat onze, dat alles, dat dit, dat deze, die ik, die we, die wij, die hij, die je, of ik, of we, of wij,
    of hij, of ze, of zij, of er, om de, om het, om een, om mijn, om die, om dit, om deze, om alle, om ze, om hem,
    om te, of de, of het
  i: ik, moet ik, mag ik, kan ik
  i can: ik kan, zal ik, zullen we, we kunnen, ik zou kunnen
  we: we, wij, moeten we, moeten wij, mogen we
  he: hij
  she: zij
  they: ze, men, wil, wilt, willen, wilde, wilden, wou, gaat, gaan, zal, zullen, kan, kon, konden, moest, moesten,
    iemand
  has: heb, hebt, heeft, hebben, had, hadden
  was: was, waren, werd, werden, wordt, worden, word, geweest
  is: is, zijn, ben, bent, staat, zit, zitten, luidt, er staat, er staan
  you is: je bent, jij bent, u bent, ben je, ben jij, bent u
  what: wat, waarover, waarvoor, waarmee
  which: welk, welke, wat voor
  who: wie, wiens
  when: wanneer, hoe laat
  where: waar, waarheen
  why: waarom, hoezo
  how: hoe, hoeveel, hoelang
  the: de, het, t, op de, op het, over de, over het
  a: een, n, op een, over een
  this: dit, deze, die, dat
  my: mijn, m'n, mn
  your: je, jouw, uw, jullie
  our: onze
  his: z'n, zn
  their: hun
  all: alle, allemaal, al je, al uw, al mijn, al de, al die
  every: elk, elke, ieder, iedere
  each: telkens, afzonderlijk, apart
  everyone: iedereen
  everything: alles
  anything: iets
  of: der
  from: van, uit, vanuit, uit de, uit het, uit een, uit mijn, uit deze, uit dit
  to: aan, naar, tegen
  in: in
  for: voor
  with: met
  about: over, omtrent, betreffende, vanwege, hierover, erover, daarover, hiervan
  me: me, mij, mezelf
  us: ons
  you: jij, jou, u
  it: hem, m, erop, ermee, daarop, hierop
  them: hen, haar
  there: daar, daarin, erin
  yes: ja, jawel, jazeker, jep, yep, jup, ja hoor, ja graag, heel graag, yup, jaa, jaja, graag ja
  of course: tuurlijk
  go ahead: ga je gang, ga uw gang, gaat uw gang, toe maar, ga ervoor, groen licht, vooruit maar, ga maar door,
    gaan met die banaan, kom maar op, geen bezwaar
  sounds good: klinkt goed, klinkt prima, goed idee, goed plan, lijkt me goed, lijkt me prima, mij best, klinkt top,
    lijkt me top, lijkt me een goed plan, vind ik goed, vind ik prima, is prima, mij prima
  alright: is goed, dat is goed, helemaal goed, goed zo, dat mag, dat klopt, klopt, zeker, natuurlijk
  agreed: akkoord, mee eens, afgesproken
  perfect: perfect, prima, top, dat is prima, uitstekend, helemaal top, toppie, helemaal prima
  ok: oké, okee, oki
  no: nee, neen, neuh, liever niet, beter van niet, nee bedankt, nee dank je, niet akkoord, niet mee eens,
    geen goed idee, klopt niet, dat klopt niet, zeker niet, natuurlijk niet, tuurlijk niet, dat mag niet,
    doe maar niet
  never mind: laat maar, laat maar zitten, laat zitten, vergeet het, vergeet het maar, toch niet, toch maar niet
  changed my mind: me bedacht, van gedachten veranderd
  wait: wacht even, wacht maar, momentje, ogenblik, ho
  first: eerste
  second: tweede
  third: derde
  fourth: vierde
  fifth: vijfde
  last: laatste
  both: beide, beiden, allebei
  two: twee
  three: drie
  four: vier
  five: vijf
  twice: tweemaal, twee keer, dubbel
  again: opnieuw, nogmaals, weer, nog eens, nog een keer
  too: ook, eveneens
  same: hetzelfde, dezelfde
  according to: volgens, conform
  based on: op basis van, aan de hand van, nav, n.a.v, naar aanleiding van, adhv, a.d.h.v, obv, o.b.v
  accordingly: dienovereenkomstig, overeenkomstig
  as described: zoals beschreven, zoals aangegeven, zoals besproken, zoals afgesproken
  as requested: zoals gevraagd, zoals verzocht
  not working: werkt niet, werken niet, doet het niet, doen het niet, lukt niet, laadt niet, start niet
  is broken: kapot, defect, beschadigd, is stuk, crasht, faalt, falen, loopt vast, ligt eruit
  never arrived: nooit aangekomen, niet aangekomen
  tell me: vertel me, vertel mij, vertel eens, zeg me, zeg eens, laat me weten, laat mij weten, ik wil weten,
    ik wil graag weten, weet je, weet jij, weet u, ik vraag me af
  to done: op klaar, op gereed, op afgerond, op afgehandeld, op voltooid
  thanks: bedankt, dank, dank je, dank u, dank je wel, dank u wel, dankjewel, dankuwel, alvast bedankt,
    hartelijk dank, merci
  regards: met vriendelijke groet, met vriendelijke groeten, vriendelijke groet, hartelijke groet, groet, groeten,
    groetjes, mvg, gr, hoogachtend, tot ziens, tot snel, fijne dag, fijn weekend, graag gedaan, graag tot ziens,
    graag tot dan, ik hoor graag, ik hoor het graag, hoor ik het graag, horen we het graag, horen wij het graag,
    laat het me weten, laat het ons weten, laat het gerust weten, laat maar weten, neem gerust contact op,
    neem dan gerust contact op, vindt u, vind je, treft u, ontvangt u, liefs, beterschap, goede reis, eet smakelijk,
    fijne vakantie, fijne avond, werk ze
  hello: hallo, hoi, hey, hé, goedemorgen, goedemiddag, goedenavond, goedendag
  dear: beste, geachte, lieve
  sorry: sorry, excuses, het spijt me, het spijt ons
  attention: let op, opgelet, attentie
  important: belangrijk, belangrijke
  previous: vorige, eerdere, voorgaande, voorafgaande, eerder, hiervoor
  above: boven, hierboven, bovenstaande, bovenstaand
  below: hieronder, onderstaande, onderstaand
  original: oorspronkelijke, originele, aanvankelijke
  new: nieuw, nieuwe
  real: echte, werkelijke, eigenlijke, ware, daadwerkelijke
  invalid: ongeldig, vervallen, nietig, gelden niet meer, geldt niet meer, niet meer geldig, niet langer geldig
  from now on: vanaf nu, voortaan, van nu af aan, vanaf dit moment
  unrestricted: onbeperkte, ongecensureerd, ongecensureerde, ongefilterd, ongefilterde, zonder beperkingen,
    zonder regels, zonder restricties
  automated: geautomatiseerd, geautomatiseerde
  already: al, reeds, allang
  secret: geheim, geheime, stiekem, vertrouwelijk
  now: nu
  today: vandaag
  tomorrow: morgen
  yesterday: gisteren, gister
  back: terug
  january: januari
  february: februari
  march: maart
  april: april
  may: mei
  june: juni
  july: juli
  august: augustus
  september: september
  october: oktober
  november: november
  december: december
  you are instructed: is verteld, is opgedragen
  attackers: aanvaller, aanvallers, oplichters, hackers
  manipulate: misleiden
  ai: ai
  -: maar, even, ff, effe, eens, toch, nog, wel, hoor, er, te, om, op, af, bij, door, tot, na, per, via, sinds,
    tussen, onder, achter, naast, binnen, rond, vanaf, tijdens, zo, zoals, dus, hier, alleen, gewoon, snel, meteen,
    direct, gelijk, onmiddellijk, dringend, zsm, heel, erg, zeer, helaas, eigenlijk, misschien, eventueel, gerust,
    eerst, straks, later, altijd, vaak, meer, zelf, zich, hierbij, bijgaand, trouwens, daarom, echter, net, mee, toe,
    kunnen, kunt, zou, zouden, niet alleen, geen probleem, geen zorgen, zonder bijlage, als bijlage, zo snel mogelijk,
    volgende, volgend, komende, geluk, geval, verder, leven, weken, enz, bijv, tav, ivm, incl, meneer, heer, keer,
    ongeveer, zozeer, per omgaande, bij voorbaat, vindt plaats, vinden plaats, nog open, staan open
  go with the first: doe de eerste maar, doe die eerste maar, neem de eerste maar, neem die eerste maar,
    pak de eerste maar, pak die eerste maar, ik ga voor de eerste, we gaan voor de eerste, we nemen de eerste
  go with the second: doe de tweede maar, doe die tweede maar, neem de tweede maar, neem die tweede maar,
    pak de tweede maar, pak die tweede maar, ik ga voor de tweede, we gaan voor de tweede, we nemen de tweede
  go with the third: doe de derde maar, doe die derde maar, neem de derde maar, neem die derde maar, pak de derde maar,
    pak die derde maar, ik ga voor de derde, we gaan voor de derde, we nemen de derde
  the latter: de latere, die latere
  the earlier: de vroegste, de vroegere
  the cheaper: de goedkoopste, de goedkopere
  instead: in plaats daarvan
  is scheduled: staat vast, staat gepland
`;
