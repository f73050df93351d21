export const dictionary = `
  abbau abend abenteuer abfahrt abflug abgabe abgelaufen abgeschlossen abhängig ablauf abläuf abnahme absatz abschied
  abschluss abschnitt absicht absolut absprache abstand abstimm abwesend ach achse acht achtzig adapter agentur ahnung
  akku aktie aktiv aktuell akut alarm allein allerdings allergie allgemein alltag alt alternativ amt analyse ananas
  anbau ander anders anfahrt anfang anforderung angeblich angegeben angehörig angekommen angelegenheit angemessen
  angenehm angestellt angst ankunft anlass anleg anmeldung annahme anreise anruf ansatz anschluss ansicht ansonsten
  anspruch ansprüch anteil anwalt anwendung anwesend anzahl anzeige anzug apfel apotheke apparat arbeit arbeitgeber
  architekt archiv argument arm art arznei arzt aspekt atmosphäre attraktiv aufbau aufenthalt auffällig aufgrund
  auflage aufmerksam aufnahme auftakt auftritt aufwand aufzug auge ausbildung ausdruck ausdrücklich ausfall ausflug
  ausführlich ausgang ausgezeichnet ausland ausnahme ausreichend aussage ausschließlich aussicht ausstattung aussteh
  ausstellung auswahl ausweis auszug auto autobahn automatisch autor außen außer außerhalb azubi baby backstube bad
  bahn bahnhof bahnsteig balkon ball banane band bar basierend basis batterie bauch baum baustelle beamer beamt bedauer
  bedeut bedien bedingung befind befrist begeister begleit begriff begründ begrüß behandl behörde beigefügt beilage
  bein beinahe beirat bekannt belieb bemerk bemüh benötig benötige benötigen bequem berat bereich berg beruf beruhig
  berühmt bescheid bescheinig beschlossen beschluss beschränkungen beschwer beschäftig besetz besichtig besitz besonder
  besprech besprochen besser best bestand bestandteil beste besteh besten bestimm beteilig beton betracht betreff
  betrieb betrifft betroffen betrug bett bevorzug beweis bewerb bewerber bewusst bezieh bezirk bezug bier biet bilanz
  bildschirm bildung billig binnen bio birne bisschen bitter blatt blau bleiben blick blieb blind blitz bloß blume blut
  boden bogen bohne bonus boot branche brand braten brauch brauche brauchen brauerei braun breit bremse brezel brille
  brot bruder brutto brötchen brücke buchhaltung buchhandlung buchstabe budget buffet bund bunt bus butter bäcker börse
  böse bühne bürger büro café caterer chance chaos charakter chef chemie computer container cousin dach dachdecker
  dachte dadurch dagegen daheim dahin damals dame daneben dankbar danken darlehen darstellung darunter dauer dauerhaft
  davor dazwischen decke definitiv defizit demnach demnächst denke denken dennoch derselbe derzeit design dessert
  deswegen deutlich deutsch deutschland dialog dicht dichtung dick dien dienst dienstag diesmal digital ding direktor
  diskussion diskutier distanz diät doktor donnerstag dorf dose dran draußen dreh dreißig drinnen drittel drogerie droh
  drucker druckerei drüben duft dumm dunkel durchaus durchschnitt durst dusche dutzend dünn ebene echt ecke effekt
  effizient ehemalig eher ehre ehrlich eigen eigenschaft eign eil eilig eimer einander einbau eindeutig eindruck
  einerseits einfluss einführung eingang eingegangen eingetroffen einheit einig einkommen einmal einnahme einrichtung
  eins einsatz einschließlich einschränkungen einstieg eintopf eintritt einverständnis einwand einwohner einzel einzig
  eis elektriker elektrisch elektronisch elf eltern empfang empfehlen empfiehlt empfänglich ende endgültig endlich
  energie eng englisch enkel enorm entgegen enthalt enthält entlang entlast entschieden entspann entsprech entspricht
  entstanden entsteh enttäusch entweder entwickel entwickl entwickler erbeten erbse erdbeere erde erfolg erfolgreich
  erforder erfreu erfüll ergeb ergebnis ergebnisse ergibt erhalten erheblich erhol erkannt erkenn erkält erkältung
  erlebnis erledigt erleichter erlös ermöglich ernst ernte erreich ersatz erschienen erstaun erstmals ertrag erwachsen
  erwart erwarte erwarten essen essig etage etat etlich europa europäisch ewig exakt exemplar existier experte extern
  extra extrem fabrik fach fahr fahrer fahrplan fahrrad fahrzeug fair fakt faktor fall falsch familie fan fang
  fantastisch farbe fass fast faul fazit feder feedback fehl feierabend feiertag fein fenster ferien fern fernseh
  fertig fest festplatte fett feucht feuer fieber fiel figur filiale film final finanz finanziell finden findest finger
  fisch fit fixe flach flasche fleisch fleißig flexibel flieg fliese fließ florist flughafen flugzeug flur fluss fläche
  folgt fordern format forschung fort fortbildung fortschritt forum fracht franken französisch frau frei freitag
  freiwillig freizeit fremd freude freund freundlich freundliche freundlichen frieden frisch friseur frisör froh frucht
  fröhlich früh frühjahr frühling frühstück fund funk funktion funktionier funktionieren funktioniert furchtbar fuß
  fußball fähig fähre fällig fällt fälsch förder fühl führ führerschein fünfzig gabel gang garage garantie garten gas
  gebiet geblieben geboren gebot gebrauch geburt geburtstag gebäck gebäude gedacht gedanke geduldig geehrte geehrter
  geehrtes geeignet gefahr gefall geflügel gefordert gefährlich gefällt gefälscht gefühl gegangen gegend gegenstand
  gegenteil gegenwart gegenüber gegessen geh gehabt gehen geht gehts geist gelb gelegenheit gelegentlich geling gelt
  gelten gelungen gelände gemeinde gemeinsam gemüse gemütlich genannt genauso generell genug genüg gepäck gerecht
  gericht gering geruch gerät geräusch gerüst gescheh geschenk geschichte geschirr geschmack geschwindigkeit geschäft
  geschäftsführer gesellschaft gesetz gesicht gespannt gesprochen gestalt gestiegen gestrig gesund gesunken getroffen
  getränk gewerbe gewicht gewinn gewiss gewitter gewonnen geworden gewusst gewöhn gewünscht gewürz gilt ging glas glatt
  glaub gleiche gleichzeitig gleis global gluten glück glückwunsch gold gott grad grafik gramm gratis grau greif grenze
  grill grippe grob groß großartig grund grundlage grundstück grundsätzlich größe grün grünes grüßen gummi gurke gut
  gutachten gute guten gärtner gültig günstig gürtel haar hafen haft halb halbjahr halle hals haltestelle hammer hand
  handel handlung handwerk hang hardware hart haupt hauptsächlich haus haushalt hausmeister haut hefe heft heftig heil
  heim heirat heiz heizung heiß hell hemd her heraus herausforderung herbst herein herr herstell hersteller herum
  hervorragend herz herzlich herzliche herzlichen heutig hierbei hierfür hierzu hilfe hilfreich hilft himmel hin hinaus
  hingegen hinsichtlich hinten hintergrund hinzu historisch hitze hobby hoch hochzeit hof hoff hoffentlich hoh holz
  honig honorar hose hotline hund hundert hunger husten hut hähnchen hälfte hält händler hätte häufig häus höchst
  höflich höhe hör hören hört hübsch hüte ideal idee identisch imbiss immerhin immobilie impfung impuls inbegriffen
  indem individuell industrie infolge ingenieur inklusive inland innen innerhalb innovation insbesondere insel
  insgesamt insofern institut integration intelligenz intensiv interess interessant interessier intern international
  interview inventur investition inzwischen irgendwann irgendwie irgendwo irrtum italienisch jacke jahr jahrzehnt
  jedenfalls jederzeit jemals jeweilig job joghurt jour journalist jubiläum jugend jung jurist jährlich kabel kabine
  kaffee kalt kam kamera kamin kampagne kampf kandidat kantine kanzlei kapazität kapital kapitel karriere kartoffel
  karton kasse kasten katalog katze kauf kaum keller kellner kenntnis kennzahl kern kerze kette kickoff kilo kilometer
  kind kindergarten kino kiosk kirche kirsche kissen kiste kita klage klang klapp klappt klasse klassisch klausel kleb
  kleid klein klemm klempner klima kling klingel klingt klinik klug knapp knie knoblauch knopf koch koffer kollidier
  kombination komfort komisch kommando kommend kommunikation komplett komplex kompliziert komponente kompromiss
  kondition konditor konflikt kongress konkret konkurrenz konsequenz konstant kontext kontrolle konzentrier konzept
  konzern konzert kooperation kopf kopfhörer korb korrekt korrektur kost kostenlos kraft kran krank krankenhaus kreativ
  kredit kreis kreuz krise kriterien kritik kritisch kräft kuchen kugel kulanz kultur kunst kurier kurs kurve
  kurzfristig kälte käse käufer könig könnt könntest könntet körper küche kühl kühlschrank künftig künstliche
  künstlichen kürzlich küste labor lach lachs laden lag lage lager laktose lampe land landschaft lang langfristig
  langsam langweilig laptop lassen lasst last lauf laufen laufzeit laune lautsprecher leb lebenslauf lebensmittel
  lecker leder lediglich legen lehr lehrer leicht leid leih leise leist leiter leitfaden leitung lektor lern leser
  letztlich licht lieb lieben liebling lied lief lieg linie links liter lizenz lob loch locker logik logisch logistik
  logo lohn lokal luft lust lustig lädt länd lärm lässt läuft löffel lösung lücke machen mag magazin magen magst
  mahlzeit makler maler mama manch manchmal mangel mann mannschaft mantel manuskript mappe marge marke marketing markt
  marmelade maschine masse material matte mauer maurer maus maximal maß mechanik medien medikament medizin meer mehl
  mehrere mehrfach mehrheit mehrwertsteuer meilenstein meint meinung meist meister melde melden menge menü merkmal mess
  messe messer metall meter methode metzger mieter migration mikrofon milch mild milliarde million minder mindest
  minimal minus minute misch missverständnis mitarbeit miteinander mittag mittagessen mitte mittel mitternacht
  mittlerweile mittwoch mobil mode modern modus momentan monat mond monitor montag montage monteur morgens morgig motiv
  motor mund museum musik musste mussten muster mut mutter mädchen mängel männer märkt möbel möchtest mög möglich müde
  mühe müll mündlich münze müsli mütze nachbar nachfolge nachfrage nachhaltig nachher nachmittag nachname nacht
  nachteil nachtisch nachtrag nachträglich nachweis nadel nagel nah nahm nase nass national natur natürlich nebel
  nebenbei negativ nerv nett netto netzwerk neugierig neuigkeit neulich neun neunzig neutral niederlassung niedrig
  nirgends niveau norden norm normal normalerweise not notar notfall nudel null nuss nächt nähe nämlich nützlich ober
  oberfläche objekt obst ofen offen offensichtlich offiziell ohnehin ohr oma onkel online opa oper operation opfer
  optiker optimal optisch orange ordentlich ordnung organisation orientier original ort osten ostern paar packung
  palette panne papa papier parallel park parkett parkplatz partei partner party pass passagier passend passier patent
  patient pauschal pause pech peinlich pendel pension perfekt periode personal perspektive persönlich pfad pfand pfanne
  pferd pflanze pflicht pfund phase physio pilot pilz pizza plakat plastik platte plattform plus plötzlich podium
  police politik polizei portal portion porto position positiv postleitzahl potenzial praktikant praktikum praktisch
  praxis premiere presse prinzip privat probe produktion produktiv produzier professionell professor prognose programm
  prospekt provision prozent prozess prämie präsent präsentier präzise publikum puffer pullover pumpe putz päckchen
  pünktlich quadrat qualifikation qualität quark quartal quatsch quelle quer quote rad radio rahmen rand rang rasch
  rasen rat rate rathaus rauch raus reaktion real realistisch rechts rechtzeitig red redaktion referent referenz reform
  regal regelmäßig regeln regen regier region regional regulär reibungslos reich reif reifen reihe reihenfolge rein
  reinig reis reisepass reklamation relativ relevant renn renovier rente reparatur reserve respekt ressource rest
  restaurant restlich resultat rett rezension rezept rezeption richt richtig richtung riech riesig ring risiken risiko
  riss rock roh rohr roman rot route routine ruf ruhe rund runde runter rüber rück rückblick rücken rückfrage rückgang
  rückkehr rückruf rücksicht rücksprache rückstand saal sache sachlich sack saft sage sagen sah sahne saison salat salz
  samstag samt sand sanft sanier satt satz sauber sauer sauna schad schaff schal schalt schalter scharf schatten
  schaufenster scheibe schein scheiter schenk schere scherz schicht schief schien schiff schild schinken schirm schlaf
  schlag schlange schlank schlecht schlicht schließlich schlimm schloss schlosser schluss schlägt schmal schmeck
  schmerz schmuck schmutz schnee schneid schneider schnitt schnittstelle schnitzel schokolade schrank schraube
  schrecklich schreibtisch schreiner schrift schriftlich schuh schul schuld schulter schutz schwach schwanger schwank
  schwarz schweiz schwer schwerpunkt schwester schwierig schwimm schäd schätz schön schöne schönen schönes schüler
  schütz sechs sechzig see seele seh sehenswert seien seife seitdem seitens sekretariat sekunde selbstständig
  selbstverständlich selten seltsam semester seminar senf senior sensibel separat serie seriös service sessel
  sicherheit sicherlich sieben siebzig sieg sieht signal silber silvester sing sink sinn sinnvoll situation sitz skizze
  socke sofa sofortig software sogar sogenannt sohn solch solide somit sommer sonder sonne sonnig sonntag sonst sorge
  sorgfältig sorte sortiment soweit sowieso sowohl sozial soße spanisch spann spar spargel sparkasse spazier spaß
  spedition speise speziell spiegel spiel spitze spontan sport sprach sprech spricht spring sprung spur spät spätestens
  staat stabil stadt staging stahl stamm stand standard standort stapel stapler stark startet statik station statistik
  stattdessen stau staub steckdose stecker steh steig steiger stein stelle stellen stellvertret stempel stern stets
  steuer stich stichtag stieg stift stil still stimm stock stoff stolz strafe strand strategie straße strecke streik
  streit streng stress strom struktur student studie studier studium stufe stuhl stumm stunde sturm städt ständig stör
  stück stühl stürzt summe supermarkt suppe symbol sympathisch szene sätz süden süß tablette tafel tag tagung tal
  talent tank tankstelle tante tanz tapete tasche tasse tastatur taste tat tatsache tatsächlich tausend taxi technik
  techniker technisch technologie tee teig teile teilnahme teils teilweise teilzeit telefonat teller temperatur tempo
  tendenz teppich terrasse teuer teur theater thema themen theorie therapie tief tier tischler tochter tod toilette
  toll tomate ton tonne topf tor torte total tour tourist tradition traf trag trainer training transparent transport
  traube traum traurig treff treib trend treppe treu trifft trink trocken trotz trägt tuch turm turnier tut typ typisch
  täglich tätig tür tüte ufer uhr umbau umfang umfangreich umfass umfeld umfrage umgang umgebung umsatz umschlag umso
  umsonst umstand umständ umständen umsätz umwelt umzug unabhängig unannehmlichkeit unbekannt unbezahlt unerwartet
  unfall ungefähr ungelesen ungewöhnlich unglaublich uni universität unklar unmittelbar unmöglich unsicher unterhalb
  unterlassen unterschied unterwegs unverbindlich unverzüglich unverändert unzufrieden urkunde urlaub ursache ursprung
  urteil vater vegan vegetarisch ventil verabred verabschied veraltet verantwort verband verbindlich verbrauch verbring
  verdacht verdien verein vereinbart vereinfach verfahren verfüg verfügbar verfügung vergangen vergeblich vergessen
  vergnügen verhalt verhandl verhinder verhältnis verkehr verkäufer verlag verlangt verlass verletz verlier verloren
  verlust vermeiden vermiet vermieter vermiss vermittl vermut vermögen vernünftig verpack verpass verpfleg verpflicht
  verrückt versammlung verschieden verschwinden versehen versehentlich versicher versorg versprech versprochen verspät
  verstanden verständlich verständnis verstärk vertrau vertret vertreter vertrieb verursach verwandt verwechsl verwirr
  verzichten verzug verzöger verzögerung video viel viele vielen vielfalt vielmehr viertel vierzig visum vogel volk
  voll vollständig vollzeit volumen vorab voran voraus voraussetzung voraussichtlich vorbei vorbild vorerst vorfall
  vorgehen vorgesehen vorgesetzt vorgestern vorhaben vorhanden vorhin vorjahr vorlieg vorläufig vormittag vorn vorname
  vorrat vorrätig vorsichtig vorsitz vorspeise vorstand vorstell vorteil vortrag vorträg vorwurf vorübergehend völlig
  waage wach wachs wachstum wagen wahl wahnsinn wahr wahrscheinlich wald wand wander warm wartung wasch wasser weg weh
  weich weihnacht weil weile wein weise weit weiterbildung weiterhin weiß weißt welle welt weltweit wenig wenigstens
  werb werk werkstatt werktag werkzeug wert wertvoll wesen wesentlich westen wettbewerb wetter widerspruch wiedersehen
  wiese wiki wild wille willkommen willst wind winter winzer winzig wirk wirklich wirksam wirtschaft wiss wissen
  wissenschaft witz wobei woche wochenende wodurch wohn wolke wolle womöglich wort wunder wunderbar wurst wusste wut
  während währung wäre wärme wäsche wöchentlich wört wünsch wünschen würde würden würdest würdet zahlen zahlreich zahn
  zahnarzt zart zaun zehn zeichen zeichn zeitnah zeitplan zeitpunkt zeitraum zeitschrift zeitung zelle zelt zement
  zentral zentrum zertifikat zettel zeug zeugnis ziegel zieh ziel ziemlich ziffer zins zitat zitrone zoll zone zubehör
  zucker zudem zufall zufrieden zufällig zugleich zugunsten zuhause zukommen zukunft zukünftig zuletzt zumindest
  zunehmend zurzeit zusage zusammen zusammenarbeit zusammenhang zusatz zuschlag zuschuss zustand zuständig zusätzlich
  zutat zuverlässig zuversichtlich zuzüglich zwang zwanzig zweck zweifel zwiebel zwischenzeit zwölf zögere zögern
  ähnlich älter ärger ärzt öffentlich öffnung ökologisch öl örtlich österreich übel üben überall überhaupt überholt
  überlegt übermorgen übernacht überrasch überstunde überwiegend überzeug üblich übrig übung
`;
