export const dictionary = `
  aanbevel aanbied aandacht aandeel aandelen aangeboden aangegeven aangekomen aangenaam aankomst aanleiding aanmeld
  aannemer aanpak aanpass aansluit aansprakelijk aantal aantrekkelijk aanvang aanvull aanwezig aanzienlijk aard
  aardappel aardbei aardig aarzelt absoluut accountant acht achteraf achtergrond achternaam achterstand actief actieve
  actueel actuele adem administratie advertentie advies adviseur advocaat afbouw afdruk afgehandeld afgelopen afgerond
  afhankelijk afloop afname afronding afscheid afsluiting afstand afstem afval afwachting afwezig afwijk akelig alarm
  aldus algemeen algemene allereerst allergie allerlei alsnog alsof alsook alternatief alvast alweer ambitie ambtenaar
  analyse ander anderhalf anders angst antiek apotheek apparaat apparaten apparatuur appartement appel applicatie
  arbeid archief architect argument arm arts aspect auteur auto automaat automatisch avond avontuur azijn baan baas
  baby bad badkamer bagage bak bakker bakkerij bal balans balie balkon banaan band banen bang basis batterij bed
  bedacht beding bedoel bedoeling bedraagt bedragen bedroeg beeld beeldscherm been beetje begeleid begrepen begrip
  begroting behalve behoefte behoor behoorlijk bekend belang belangstelling belasting beleefd beleid beloning beloof
  beloven bemerk beneden benieuwd benodigd benzine bepaal bepalen beperk beperkingen bereid bereik bereikbaar berg
  beroep beschadig bescherm beschik beschikbaar beschikbare beslissing besloten besluit bespaar besparen bespreek
  bespreken besproken best bestaan bestaand bestaat besteed bestek bestelbus bestemd bestemming bestuur beteken beter
  beton betreft betrek betrokken betrouwbaar beurs beurt beval bevat beveilig bevind bevoegd bewijs bewoner bewust
  bezet bezig bezit bezoeker bezwaar bied bier bijdrage bijgevoegd bijna bijvoorbeeld bijzonder binnengekomen
  binnenkort blad blauw bleef bleek blij blijk blijkbaar blik bloed bloem bloemist bodem boek boeken boekhoud boer
  boete bomen bonus boodschappen boom boos boot bord borrel bos boter boterham bovendien brand brandblusser brede breed
  breek bril broek broer bron brood broodje brug bruiloft bruin bruto btw budget buffet buik buiten buitenland bureau
  buren burger bus buur buurt cadeau café camera campagne capaciteit carrière catalogus cateraar catering centraal
  centrale centrum certificaat chauffeur chef chocolade circa citaat collectie college combinatie comfort comité
  commercieel commissie communicatie compleet complete complex compliment computer concert conclusie concreet
  concurrent conditie conferentie congres constant consument container contant context controle correct correctie
  creatief crisis cultuur cursus daal daarbij daardoor daarmee daarvan daarvoor dadelijk dag dagelijks dak dakgoot
  dalen daling dame dankbaar dankzij dans datums december deels definitief definitieve degelijk degene dekking
  demonstratie dergelijk derhalve dertien dertig deskundig desondanks dessert destijds deur dezelfde dicht dichtbij
  dieet dienen dienst diep dier digitaal digitale dik diner ding dinsdag diploma directeur directie discussie divers
  dochter doel doelgroep doen doet dokter dom donderdag donker dood doordat doorgaans doos dorp douane douche dozen
  draag dragen drank dreig drink drogist droog droom druif druk drukker drukkerij drukte duidelijk duits duitsland
  duizend dun dure duren duur duurzaam duw echt economie economisch editie eenmaal eenmalig eenvoudig eerlijk eet
  effect efficiënt eieren eigen eiland eind einde eindelijk eindig elders elektricien elektrisch elektronisch elf
  elkaar emotie energie engels enig enkel enorm enquête enthousiast eraan eraf erbij ergens ernaar ernstig eruit ervaar
  ervan ervaren ervaring ervoor etage eten europa europees europese evaluatie evenals evenwel exact examen exclusief
  exemplaar exemplaren expert extern extra ezel fabriek fabrikant factor failliet familie fantastisch fase favoriet
  feedback feest feestdag feit fel festival fiets figuur fijn fijne filiaal film financieel financiële financiën
  fiscaal fiscale fles flexibel flink fors fotograaf frankrijk frans fraude fris fruit functie functionaliteit
  functioneer fusie fysiek fysio gang garage garantie gas gauw gebak gebeur gebied gebleken gebleven geboorte geboren
  gebouw gebrek gedachte gedachten gedeelte gedoe gedrag gedragen geduld gedurende geel gegaan gegeten gehad gehakt
  geheel gehele geheugen gehoord gek gekomen gelden geldig geldt geleden gelegen gelegenheid geloof geloven geluid
  gelukkig gelukt gemak gemakkelijk gemeente gemiddeld gemist genoeg genoegen gepland gerecht gereed gereedschap
  geregeld gering geschiedenis geschikt geslaagd gesproken gestegen getekend gevaar gevaarlijk geven gevoel gevoelig
  gevolg gevraagd geweldig gewenst gewicht gewijzigd gewone gewonnen geworden gezamenlijk gezellig gezicht gezien gezin
  gezond gids ging gisteravond glad glas gluten goed goederen goedkoop goedkope golf goud graad grafiek grap grappig
  gras gratis grens griep grijs groei groen groente grond grondig groot groothandel grootte grote gunstig haast hal
  half hals halte halve hand handel handig handmatig hang haper hard haring hart harte hartelijk hartelijke haven heden
  heen heer heerlijk heet heftruck hek hekel helder hele helemaal helft hemel heren herfst herkenn hierdoor hierin
  hiermee hoek hoeveelheid hoge hoger hond honderd honger hoofd hoofdpijn hoofdstuk hoog hoogte hoop hoor hopelijk
  hopen horeca horen horloge hout hovenier huidig huis huisarts huishoud huizen hulp humor huurder huwelijk hypotheek
  ideaal idee ideeën identiteit ijs immers inbegrepen inclusief indeling inderdaad indruk industrie ineens informeel
  ingang ingediend ingenieur ingewikkeld inhoudelijk initiatief inkomen inkomsten inkoop inleiding inmiddels innovatie
  inschatting inschrijving inspanning inspectie installateur installatie instantie integratie intelligentie intensief
  interessant interesse intern internationaal internationale interview intussen invaller investering invloed invoer
  inwoner inzet inzicht jaar jaarlijks jammer jaren jarig jas jeugd jong jongen jubileum juist juridisch jurist jurk
  kaas kabel kader kampioen kandidaat kandidaten kans kant kantine kantoor kantoren kapitaal kapper kar karren kassa
  kast kat keer kelder ken kenmerk kennen kennis kennismaking kerk kern kerst ketel keten keuken keuring keuze kilo
  kilometer kind kinderen kip klaag klaar klacht klagen klas kleding klein klem kleur klimaat klink klinkt klok knap
  knie knoflook knop koek koelkast koers koffer koffie kok koken komst komt koning koor koorts kop koper koppeling kort
  kortom kost koud kozijn kraan kracht krant krap krat krediet kritiek kritisch kruiden kun kunst kunstmatige kussen
  kust kwaad kwaliteit kwam kwartaal kwartier kweker kwekerij kwestie kwijt laadt laag laat laatst lach lactose ladder
  lade lag lage lamp land landelijk lang langer langs langzaam laptop last lastig laten lawaai leef leeftijd leen leer
  leerling lege leid leiding lek lekkage lekker lenen lengte lening lente lepel leraar leren les lessen let letter
  letterlijk leuk leverbaar levertijd lezer lezing licentie lichaam licht lied lief liefde liefst liep liet liever lift
  lig liggen ligt lijk lijkt lijn links liter locatie logboek logisch logistiek logo lokaal lokale loket loodgieter
  loop loopt lopen lopend los losse lucht luchthaven lui luister luk lukken lukt lunch maal maaltijd maan maand maandag
  maandelijks maat maatregel maatschappij machine macht magazijn makelaar makkelijk man manager manier mannen marge
  marketing markt materiaal materialen maximaal maximale medewerking medicijn medisch meel meerdere meerwerk meest
  meestal meet meisje melk meneer mening menu merk mes meten meter methode meubel mevrouw middag middel midden
  middernacht migratie mijlpaal milieu miljard miljoen min minder minimaal minimale minister minst minstens minuten
  minuut mis mislukt missen misverstand mits mobiel mocht modern moe moeder moeilijk moeite mogelijk moment momenteel
  mond monster monteur mooi motivatie motor muis museum muur muziek naartoe nabij nacht nadeel nadelen nader nadruk
  nagerecht najaar nam namelijk namens nat nationaal natuur nauw nauwelijks nauwkeurig nederland nederlands negatief
  negen negentig netjes netto netwerk neus niettemin nieuws nieuwsgierig niveau nodig noemen nogal nood noord norm
  normaal normale notaris noten nou nul nut nuttig ober ochtend officieel officiële ofschoon ogen olie oma omgaande
  omgeving omhoog omlaag omstandig omvang omzet onbekend onbetaald ondanks onderhandel onderhoud onderling ondernem
  onderscheid ondersteuning ondertussen onderweg onderwijs onduidelijk ongeacht ongelezen ongeluk ongemak ongeveer
  ongewijzigd onjuist onlangs online onmogelijk onrechte ontbijt ontbreek ontbreken ontbrekend onterecht ontevreden
  ontmoet ontslag ontstaan ontvangst ontvangt ontwerp ontwikkel ontwikkelaar ontzettend onverwacht onvoldoende onzeker
  oog ooit oom oor oordeel oorzaak oost opa opbouw opbrengst opdrachtgever openbaar opening openingstijd openstaand
  operatie opgave opgenomen opleiding oplevering oplossing opname opnames oppervlak oproep opslag opstelling optimaal
  opvallend opvolg opzet opzicht opzichte oranje orde organisatie organisator oud ouder oven overal overdag overdracht
  overheid overig overigens overlast overleden overmorgen overname overstap overtuig overzichtelijk paar paard paars
  pad pallet pand papier paraplu park parkeer parkeren partij partner pasen paspoort passagier passend patiënt pauze
  pen pensioen peper percentage periode pers personeel persoonlijk piek pijn pilot pizza plafond plant plastic plat
  platform plek plezier plicht ploeg plotseling plus podium poging polis politie politiek poort populair portaal portie
  positie positief positieve postcode praat prachtig praktijk praktisch praten precies premie prestatie prettig prima
  principe printer privé procedure procent proces productie proef professioneel prognose programma programmeur
  provincie publiek raad raak raam raar raden radio raken ramen rand reageerde realiseer realistisch recent recept
  receptie recht rechter rechts rechtstreeks reclame redactie redelijk reden reeks referentie regeling regelmatig
  regels regen regering regio reiziger reken relatie relevant rente reparatie repetitie reserve respect rest restaurant
  resterend restricties resultaat resultaten richting rijd rijk rijst ring riool risico rivier rode roep roman rommel
  rondom rood rook rooster route rug ruim rust rustig ruzie saai salade sales samen samenwerk sap saus schaal schade
  schakel schat schatting scheel scheid schema scherm scherp schijn schilder schilderij schip schoen scholen schone
  school schoon schoonmaak schouder schrift schriftelijk schrik schroef schuld schuur seconde secretaris sector seizoen
  serie serieus service servies sfeer signaal simpel situatie slaag slaap slag slager slapen slecht slechts slim sloep
  slot smaak smal sneeuw snelheid snelle snelweg sociaal sociale soep software sollicit sollicitant sollicitatie som
  sommige soms soort spaans spaar spannend spanning speciaal speciale specialist specifiek speel spel spelen spiegel
  spijt spoed spoedig spoor sport spraak sprak sprake spreek spreken spreker spring spullen staan staand stad stage
  stagiair staking stal stand standaard stapel station steden steeds steeg steen steiger stel stellen stem sterk
  sterkte steun stevig stichting stijg stijl stil stilzwijgend stof stond storm straat strak strand strategie streef
  streng stress strijd stroom structuur student studie stuk stukadoor subsidie succes succesvol suiker supermarkt taal
  taart tachtig talen talent tand tandarts tante tas taxi techniek technisch tegel tegelijk tegenover tegenwoordig
  tekort telefonisch televisie temperatuur tempo ten tenminste tenslotte tent ter terecht terras terrein terugkoppeling
  terwijl tevens tevoren tevreden thee thema theorie thuis tien tijdelijk tijdig timmerman tip toch toegankelijk
  toekomst toelichting toen toename toepassing toestand toestel toetsenbord toeval toevallig toezicht toilet tomaat
  totaal totale totdat traag trage training traject tram transport trap treft trek trend trots trouw trui tuin tuinman
  twaalf twintig type uitdaging uiteindelijk uiteraard uiterlijk uiterst uitgang uitgebreid uitgever uitje uitkering
  uitkomst uitleg uitslag uitsluitend uitspraak uitstekend uitstel uitverkocht uitvoering uitzicht uitzondering uniek
  universiteit uren urgent uur vaardig vacature vaccinatie vader vak vakantie val vallen vanavond vandaan vandaar
  vanmiddag vanmorgen vannacht vanochtend vanzelf vast veel veerboot veertien veertig vegetarisch veilig vele venster
  ver veranderd verantwoordelijk verbaas verband verbinding verblijf verbouwing verbruik verdacht verdeel verdeling
  verdien verdieping verdwenen vereniging verf vergissing vergunning verhaal verhalen verhouding verhuizing verhuur
  verjaardag verkeer verkeerd verkoper verkrijgbaar verlaat verleden verliep verlies verlof verloop verlopen verloren
  vermoed vermogen verpakking verplichting verrass vers verschenen verschijn verschillend verstand verstandig vertaling
  vertraag vertraging vertrek vertrouw vervanging vervelend vervoer vervolg verwacht verwarming verwijs verwijzing
  verzeker verzorg vestiging video viel vieren vijftien vijftig vinden vindt vinger vis visie visum vlaams vlak vlees
  vlieg vliegtuig vliegveld vloer vlot voedsel voel voertuig voet voetbal vogel vol voldoende volgorde volk volle
  volledig voltooid volwassen vooraf vooral voorbaat voorbereiding voorbij voordeel voordelen voorgerecht voorjaar
  voorkeur voorkom voorlopig voornaam voornamelijk voorraad voortgang vooruit voorwaarde voorzichtig voorzien
  voorzitter vorig vorm vracht vrede vreemd vrees vriend vriendelijk vriendelijke vriendin vrij vrijblijvend vrijdag
  vrijwel vrijwillig vroeg vrolijk vrouw vuil vuur waaraan waarbij waarborg waard waarde waardeer waarderen waardoor
  waarheid waarin waarop waarschijnlijk waarvan wakker wand wandel warm wassen water wederom wedstrijd week weekend
  wees weet weg wegens weinig wekelijks welkom wellicht wens wereld werk werkdag werkelijk werken werkgever werknemer
  werkplaats werkplek werkt werkzaamheden west wet weten wetenschap wettelijk wiel wijk wijn wijs wijze wind winkel
  winnen winst winter wist wit witte woensdag wonen woning woon woord workshop worst zaak zacht zag zak zakelijk zaken
  zalm zand zat zaterdag zee zeep zelden zelfde zelfs zelfstandig zes zestien zestig zeven zeventig zicht zichtbaar
  ziek ziekenhuis ziekte zien ziens zijde zilver zin zing zoet zogenaamd zojuist zolang zolder zomaar zomer zon zondag
  zonnig zoon zorgen zorgvuldig zoudt zout zoveel zover zowel zuid zuinig zuivel zulk zus zwaar zwak zwanger zware
  zwart zwem zwembad
`;
