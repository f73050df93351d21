export const dictionary = `
  abbastanza abbigliament abbracci abit abitudin accad accant accogl accoglienz accogliervi accompagn accord accorg
  aceto acqua acque adatt addett addirittur adesion adult aere aeroport affar afferm affett affidabil affront agenzi
  agevol agir aglio agnell agricol agriturism aiutant alber albicocc alcol alcun aliment alimentar allarm allegr
  allenament allergen allergi allest alliev alloggi almeno alt altern alternativ altezz altr altrettant altriment
  altrove amar ambient ambit ambulatori americ amic amicizi ammett amministrativ amministrazion ammont amor ampi and
  andat andiamo andrà angol anim animal ann anniversari annual anonim ansi antic anticipo antipast anzian aperitiv
  apert apertur appar apparecchi appartament apparten appell applicazion apport apposit apprezz approcci approfond
  approvazion aranc architett are argoment ari armadi arred arriv arrivederci arrost art artigian artist ascensor
  ascolt asparag aspettativ assai assegno assemble assent assenz assicur assicurazion assieme assist assistenz associ
  associazion assolut assum assunt assunzion assurd attegg attent attes attest attim attivazion attor attorn attravers
  attrezz attrezzatur attual augur aul aumento aut autist autobus autofficin automatic automobil autonom autor autorità
  autostrad autunn avanti avanz averla averlo avven avvenut avvicin avviso avvocat aziendal azzurr bab baci bagn ball
  bambin banc bancari banchett band bar barbier barc bas basilic bass bast battagli batteri bel bell bellezz ben benché
  benefici beneficiari benvenut benzin bere bev bevand bianc bibliotec bicchier bici biciclett bilanci binari biologic
  birr biscott bisogn bistecc blu bocc boll bors bosc botteg bottigli bracci branzin brav brev brind brochure brod
  brutt buc budget bui buon burr bust cabin cad caff calci cald caldai calic calm calor calzolai camerier camici camion
  cammin campagn campion can cancelleri candid candidat candidatur canon cant cantier cantin canzon cap capac capacità
  capell capit capital capitol caratter caratteristic carburant carciof carin carn carot carrier cartace cartoleri
  carton cas cass cassett castagn catalog caten cattiv caus causal cav cavall cavol ceci celebr celiac cen cent
  centinai centr central ceramic cerchi cerimoni cert certezz certific certificat chef chiacchier chiarezz chiariment
  chies chil chilometr chimic chiunque chiusur cib cicl ciel cifre cinem cinquant cioccolat cioè cipoll circol
  circostanz cittadin civil class classic classific clausol clientel clim clinic cognom coinvolg coinvolt colazion coll
  collabor collaborazion collaud collezion collin color colp colt comand combin comitat commerci commercial
  commercialist commess comod compagn compagni compar compatibil compens competenz compi compleann compless complessiv
  complic compliment component comport comportament compost comprend comprension compres comun comunal comunicat
  comunicazion comunità concentr concert concett conclus conclusion concord concorrent concorrenz concors concret
  condizion condomini conferenz configurazion confin conflitt conform confusion congress connession conosc conoscenz
  conosciut consapevol conseguenz consens consist consulent consulenz consum consumator contabil contabilità contant
  conten content contest contestazion conti contien contorn contrari contrattual contribu contribut convegn conven
  convenient convenzion convinc convint convoc convocazion coordin coordinat copert copertur coppi copr coraggi cordial
  corp corr corrent corrett correzion corridoi corrier corrispond corrispondenz cors cort cortes cortil cos cost
  costant costitu costruzion cotton cozz cred cresc crescit crisi criteri critic crostat cucchiai cucin cuffi cugin
  cultur cultural cuoc cuor cur curios curriculum dann dannegg danneggi dappertutto dato dator davanti debit debol
  decid decim decin decis decision decorr decret dedic definitiv degustazion deleg delicat delus demo dent dentist
  dentro denunci deriv descritt desider destin destinazion destr determin dettagliat diagnos dialog dichiar
  dichiarazion dieci diet dietro difend difett difettos difficil difficoltà digital dimension dimission dimostr
  dipartiment dipend dirett direttor direttric direzion dirigent diritt disagi disastr discors disegn disguid dispiac
  disponibil disponibilità dispositiv disposizion dispost distant distanz distint distributor distribuzion disturb dit
  divan divent divers divert divid divis division docent documentazion dodici dogan dolc dolor domenic domicili domini
  donn dopodomani doppi dorm dott dottor dottoress dov dovut dozzin dubbi dur durat eccellent eccessiv eccezion
  eccezional economi economic edifici editor edizion educ effett effettiv efficac efficient elegant elettric
  elettricist elettronic elev emergenz emission emozion energi enolog enorm enotec ent entr entrat entusiasm entusiast
  episodi equilibri equip err errat esam esatt esaur esc esclus esclusiv esecuzion esemplar esercizi esigenz esist esit
  esperienz espert espos espositor esposizion espress esprim essenzial esserci ester estern estiv estratt estrem età
  europ europe eventual evident evidenzi evit evoluzion fabbric facc facil facilit facoltativ facoltà fagiol falegnam
  fall fals fam famigli familiar famos fantastic farin farmac farmaci fas fasci fascicol fastidi fatic fattor fatturato
  fatturazion favor favorevol febbr fedel felic feri ferial ferrament ferrovi fest festegg festeggi festiv fianc fid
  fiduci fier figli figur fil filial film finalment finanz finanziament finanziari finché finestr finocch fior fiorai
  fiscal fisic fisioterap fium flessibil fluss focacc foll fond fondamental fondazion font forc forchett form formagg
  formaggi formal formazion formul forn fornai fornitur fort fortun forz fotograf fotografi fragol francese francia
  fras fratell fredd frequent fresc frett frigo frigorifer front frutt fum fungh funzion funzional funzionalità
  funzionament fuoc fuori furgon furt futur gamb gamber gamm gar garage garant garanzi gas gatt gelat general genitor
  gentilezz germani gestion gestor ghiacci giacc giacenz giall giardin giardinier gioc gioi giorn giornal giornalier
  giornalist giornat giovan giovedì giudic giudizi giung giunt giuridic giust giustific global glutin gnocch god gomm
  govern grad gradit grafic gran grand grat gratis gratuit grav grembiul grigi gross guadagn guai guast guerr guid gust
  ide ideal identic identità idone idraulic illustr imball imballaggi imbarc imbianchin immediat immobil immobiliar
  impalcatur impar impatt imped impegn impiant impieg impiegat imprenditor impres impression imprevist improvvis
  inaugur inaugurazion incass incendi incert incident inclus incontr inconvenient incoraggi incoraggiant incredibil
  increment indagin indietro indipendent indispensabil individual industri industrial infatti inferior influenz
  informatic infrastruttur ingegner ingles ingress ingross iniziativ innanzitutto innovazion inquilin insalat insegn
  insegnant insieme insist instabil installazion intend intens intenzion inter interess interessant interfacci intern
  internazional interruzion interv interven intervent intervist intes intest intorno introduzion inventari invern
  invernal investiment iscritt iscrizion isol ispezion istant istitut istituzion itali italian itinerari iva laboratori
  lag lament lampad lan larg larghezz lasagn lat latt lattosi laure lav lavagn lavor lavorativ lavorator lavorazion leg
  legal legger legn lent lettor lettur lezion liber libertà libr licenz liet lievit limit limon line lingu linguaggi
  lit livell local località logic logistic logo lontan lord lott luc lunedì lung lunghezz luog luss macchin macellai
  madr maestr magazzin maggior maggioranz magli maglion magnific mal malat malatti malgrado malinteso maltempo mamm man
  manc mancanz mangi manier manifest manifestazion manual manutenzion manzo mapp mar marchio margin marit marketing
  martedì massim materi material matrimoni mattin mattinat meccanic medagli medi medic medicin meglio mel melanzan
  memori mens mensil ment mentre menù meraviglios merc mercat mercoledì merit merluzz mes mestier met metall meteo
  metod metr metropolitan mezz mezzanotte mezzogiorno mezzora miele migliai miglioramento migrazion mila milion mill
  minestr minim minister minor minut misur mobil mod modalità modern mogli molt moment mond mondial monet mont montaggi
  montagn morbid mort motiv motor moviment mozzarell mult multipl mur murator muse music mutu nasc nascit nat natal
  natur natural nav navett nazion nazional neanch necessari necessit negativ negozi negozio nemic ner nett nev neve
  nipot nocciol noios nomin nonn nonostante nord norm normal normativ not notai notevol notizi nott nov novant novità
  nozz null numeros nuot obblig obbligatori occasion occhi occhial occup odiern odor offic officin ogg oli oliv oltre
  omaggi ombrellon onest onor oper operai operativ operator operazion opinion opportun opportunità opzion or orari ore
  orecchi organ organizzativ organizzator organizzazion orgogli orient origin ormai oro orologi ospedal osserv
  osservazion ostacol oster osteri ottant ottim otto ovest ovunque ovvero ovvi pac padr paes paesaggi pai palazz
  palestr pan pancett panett panin pannell pap par paragraf parc parcheggi parecchi parent parere paret parol
  parrucchier part partecipazion partenz particolar partit partner parzial pasqu passaport passegg passeggiat passion
  past pasticc pasticceri patat patent patt paur paus paviment pazient pazienz peccat peggi peggior pell pen penn
  pensier pension pentol peperon percentual perciò percors perd perdit perfett pericol pericolos period permanent pers
  persino personal pertanto pes pesant pesc pezz piac piacer piacevol piaciut pian piant piastrell piatt piattaform
  piazz piazza piccol pied pien pietr piogg pioggi piov piscin pisell piuttosto pizz plastic poc poch polent politic
  polizi polizz poll pomeriggi pomodor pont ponteggi popol porg portal portat portatil posit positiv posizion poss
  possibil possibilità postal postazion pot potent potenz potenzial pover pranz pratic preavvis preced precis prefer
  preferenz preg preliev preliminar prem premi premiazion preoccup preparazion present presenz president press pression
  prestazion prestit preved prevision previst prezios prim primaver principal principi privacy privat probabil procedur
  produc produttiv produttor produzion professional professionist professor profond progettazion progress proiettor
  promess promett promozion pront proposit propost propri proprietà proroga prosciutt prospett prospettiv prossim
  protegg protezion protocoll proven provinci provvisori pubblicazion pubblicità pulizi pullman pulsant punt puntual
  purché purtroppo quadern quadr qualcos qualific qualità quantità quarant quartier quasi question questionari quindici
  quot quotazion quotidian raccolt raccomandat radio ragazz raggiung raggiunt ragion ragionevol rallent rallentament
  rapid rappresent rappresentant rar rat ravioli reagir realizz realtà recensi recension recent reception reclam
  recupero redazion reddit referent refert regal region regional registrazion regolament regolar relativ relator remot
  rend reparto reperibil requisit residenz residu respir responsabilità ret retribuzion riassuntiv ribad ricambi ricc
  ricett ricezion richiest riconosc ricorrent ricott ridott riduzion rientr riesc riferiment rifiuti riflession riform
  riguard rilev rilevant rimanent rimast rinfresc ringraziament rinnovo rinunci riparazion ripos ripres risal
  riscaldament rischi riscontr riservatezz risoluzion risors risott risparmi rispettiv ristorant ristrutturazion risult
  risultat ritard riten ritir ritm ritorn riun riusc rivenditor rivist rivolg rob romanz romp ros ross rotond rott rub
  rubinett rumor ruot sabat sacc saggi sal salmon salsicc salt salum salut san sanitari sanzion sap sapor sartori
  sbagli sbagliat scad scadut scaffal scal scambio scarp scars scatol scatolon scelt scen scend schem scherm scherz
  scientific scienz scioper scolastic scompars scontrin scop scopert scopr scors scort scrittur scrivani scuol scur
  secc secol sed sedi sedici seg segnale segretari segreteri seguent selezione sembr semestr seminari semplic sens
  sensibil separ ser serat seren seri serv serve servizi servono sessant session settant settiman settimanal settor
  sezion sfid sforz sguard sicur sicurezz sig signific significativ signor silenzi simil simpatic sincer sindac
  sindacat singol sinistr situazion smarr smett soci social soddisf soddisfatt soddisfazion soffr soggett sogli sogn
  sol solid solit soluzion sondaggi sopralluog soprattutto sorell sorpres sorris sospes sospesi sospett sost sostanz
  sostegn sosten sostituzion sottoline spagn spagnol spall spazi speci special specialist spedizionier spend spent
  speranz spes spesso spettacol spiacent spiagg spiaggi spiegazion spinac sping spirit sporc sport sportell spos
  spostament stabil stabiliment stagion stagist stamattina stampant stanc standard stanotte stare stasera statistic
  stazion stell stess stia stil stim stival stori strad stran stranier straordinari strategi strategic strett strument
  struttur student studi stup succed success successiv sud sufficient suggeriment sughero suon super superfici superior
  supermercat supplement support svegli svilupp sviluppator svizzer svolg svolt tabacc tagli tagliand talvolta tant
  tapp tard tasc tass tast tastier taxi tazz teatr tecnic tecnologi tedesc telefonic television tem temp temperatur
  tempestiv tempistic temporane tend tendenz tent tentativ teori terr terrazz terren territori tes tesser tessut tett
  timbr tinteggiatur tip tipic tipologi tir tirocini tocc tonn torn tort total tovagli tracci tracciament tradizion
  traduzion traffic traghett tram tramite tranquill trascors trasform trasparent trasport trasportator tratt trattament
  trattativ trattori tredici tren trent tribunal trimestr trimestral trist tropp truff tubatur turism turist turistic
  turn tutel tuttora uffici ufficial ugual ulterior uman umid undici unic union unit università uom uomini uov urgenz
  usc uscit uso util utilità vacanz vaccin vad val valid validità valigi valor valutazion vantaggi vari vasc vecchi
  vegetarian veicol veloc velocità vendemmi vendit venditor venerdì veng vent venut verd verdur vergogn verità vest
  vestit vetr vetrin vettur viaggiator vial vicenda vicin video vigil vign vignet vigor vill vin vinc vince vint
  violazion virtual vis visibil vision visitator vist vit vitell vittori viv vol volant volont volontari volontà volt
  volum vongol vot vuoi vuot zafferan zain zero zia zio zon zucc zuccher zucchin zupp
`;
