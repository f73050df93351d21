// Stems, which take the endings of verbs and nouns.
export const dictionary = `
  abandon abarc abog abogad abord abraz abrig absolut abstract abuel abund aburr abus academi acced accesori accident
  aceit acept acerc aciert acog acompañ acontec acord acostumbr actitud actividad actor actriz actu actual acud acuerd
  acumul acus adecu adicional administr administrativ admir admit adopt aduan adult advert advertenci adviert aére
  aeropuert afect afirm afortun agenci ágil agot agrad agradec agreg agu ahorr air ajen alarm alcald alcanc alcanz
  alegr alemán alemani alergi algo aliment almacén almorz almuerz aloj alrededor alt alternativ altur alumn amable
  amarill ambient ámbit amenaz amig amistad amor análisis analist añ anch and animal anim aniversari antelación
  antemano anticip antigu anual aparat aparc aparec apartament apart apellid apenas apertur aplicación aport apost apoy
  apreci aprend apropi aproxim árbol áre argument arquitect arquitectur arroz art artist ascensor aseguradora asegur
  asesor asesorí asimismo asist asistenci asoci aspect asum atención atent atractiv audienci auditiv auditor auditorí
  aul aun ausenci ausent aut auténtic autobús autónom autor autoridad auxiliar avanc avanz avenid averí avión azúcar
  azul bail baj balanc bañ bancari barat barc barri bas básic bastant bast basur baterí bautiz beb bebid bec bell
  beneficiari benefici bes bici biciclet bienestar bienvenid blanc bloqu boc boda bod bols bolsill bonit bord bosqu
  botell botón braz brev brill brind buen caball cab cabez cabl ca caden café caíd caj cajer calefacción calidad cálid
  calient call calm calor cámar camarer cam camin camión camionet camis camiset campañ canción candidat cans cant
  capaces capacidad capacit capaz capital capítul carácter característic car cariñ carn carnicer carr carrer carreter
  cartel carter cartuch cas caser casual catálog categorí catorce caus celebr cen céntim central centr cercan cero
  certific cervez chic chocolat cicl ciel cienci cien cient científic ciert cifr cin cincuenta circul circunstanci
  ciudadan ciudad civil claramente claridad clas cláusul clim clínic cobertur coch cocin cog coincid colabor col
  colección colegi color com comedor comercial comerci comet comid comisión cómod comodidad compañí compatible
  competenci competidor complej complement complic component comport compr comprend comprensión comprobant compromet
  compromis comput común comunidad concentr concept conciert conclu conclusión concluy concret concurs condición conduc
  conductor conexión conferenci confianz confi confidencial conflict conform confund confusión congres conjunt conoc
  conozc conscient consecuenci consej consider consist constant const construcción consultor consum consumidor
  contabilidad contable contador cont conten contenedor content context continuación contraoferta contrari contribu
  contribuy control convenc conveni convenient convers convocatori coordinador corazón cordial corporativ corrección
  correct correspond correspondient corrient cort cortesí cos cost costumbr cotidian creativ crec crisis criteri crític
  cronogram cruz cuadr cualquier cuarenta cubiert cubr cuent cuerp cuestión cuid culp cultural cultur cumpleaños cumple
  curios curs dañ debat deb débil décad decid decisión declar decor dedic defect defectuos defend defens definitiv
  degustación delant delicios demand demás demasiad demor demostr demuestr dentist dentro departament depend deport
  deportiv derech desafí desaparec desayun descans desconoc descubiert descubr dese despacio despedid despiert destin
  detall deterior determin detrás deud diari dibuj diciendo dí diez diferent difícil dificultad digital diner direct
  directiv director dirig disc discurs discusión discut diseñ dispon disponibilidad disponible disposición dispositiv
  distanci distint distribución distribu distribuidor divers divert divid división doble doce doctor documental
  document dolor doméstic domin domingo domini dorm dormitori dud dulc duración dur ech económic economí edad edición
  edifici editor educ efect efectiv eficaz eficienci eficient ejecución ejecutiv ejercici elección eléctric
  electricidad electrónic elegant elev embal embarqu emergenci emisión emocion emple empresarial empres encant encim
  encuest energí enfad enfermedad enferm enfoc enfoqu enfrent enorm ensay enseguid entend enter entidad entiend entorn
  entren entretanto entrevist época equipaj equipamient equivoc error escas escenari escen escolar escritori escuch
  escuel esencial esfuerz espaci españ español especial especialist especific específic esperanz esper esquem esquin
  estabilidad estable estación estadístic estanci estándar est estil estim estratégic estrategi estrech estrell estren
  estructur estudiant estuv etap europe europ eventual evidenci evident evolución exact examen exced excelent
  excepcional excepción exces exclusiv excursión exist exitos éxit expectativ expedient experienci experiment expert
  expir exposición expres extensión exterior extern extrañ extranjer extraordinari extrem fabricant fábric fácil
  facilidad factor factur fall fals falt familiar famili famos fantástic farmaci fas favor favorit fe felices felicidad
  feliz feri festiv fiable fich fiest figur final financier financi finanz fin fiscal físic flexible flor flot fluj
  fond for formal format form fórmul fotografí fracas francés franci fras fraud frecuenci frecuent frent fresc frí
  fronter frut fueg fuent fuert fuerz funcional funcionalidad funcion función fundamental fund fútbol futur gananci gan
  garaj garantí garantiz gas gasolin gast gat general generos gerenci gerent gestión gestor gimnasi global gluten
  gobiern golp grad gráfic gram grand gran gratis gratuit grav grip gris grit guap guerr guí gust habil habilidad habit
  habitual habl haciend hall hambr hará harán haré haría herman hermos herramient hij hipotec históric histori hogar
  hombr honorari honor horari hor horn horrible hospital huelg huev human humor ideal ide identidad idiom iglesi igual
  ilusión impact imped impid implic importanci imposible impres impresión impresor imprevist impuest impuls incapaz
  incendi incident inclus incómod incomplet inconvenient incorrect increíble independient índic individual industrial
  industri inesperad infantil inferior influ informátic informativ infraestructur ingenierí ingenier inglés ingredient
  inicial iniciativ inmediat inmobiliari inmuebl innov inquilin inscripción insist inspección instanci instant
  institución institut instrument insuficient integr inteligent intención intens interesant interes interés interfaz
  interior internacional intern interpret interrump interrupción interven introducción inútil inversión inversor
  inviern isl itinerari iva izquierd jardín jef jornad jóvenes joven jubil jueg jueves jug juguet juici junt jurídic
  justici justific just juzg kilo laboral laboratori lad lament lámpar larg lav lección lech lector lectur legal lej
  lenguaj lengu lent letr levant libertad libr licenci líder liger limit limpiez lind líne litr llam lleg llegu llev
  llor llov lluev lluvi local lógic logístic logo logotip logr luces lueg lugar luj lunes luz mader madr maestr
  magnífic malet mal mamá maner manifest man manual map máquin maravillos margen marid mar martes mascot matemátic
  material materi matrimoni máxim mayorí mayor mecánic mediant medicament medicin médic medid medi mediodía memori
  menor mensual ment menud menú mercad mercancí merec mes métod métric metr mezcl mied miércoles millón mil mí mínim
  ministeri minut mirad misión mism mitad modalidad modern mod molesti molest moment moned monitor montañ mont montón
  mor mostrador motiv motor much mudanz mud muebl muert mujer múltipl mult mundial mund municipal municipi muse músic
  nacional nac naturalez natural navidad necesari necesidad necesit negativ negoci negr nervios nev niev niñ nivel noch
  nombr normal normativ nort notari notici not novedad noven noventa novi nub nueve numeros objetiv objet obligatori
  oblig obr obsequi obsolet obtuv obvi ocasión ochenta ocho octav ocup ocurr oest ofert oficial oficin ofrec ofrezc oíd
  oír ojalá oj once opcional operativ oper opinión opin oportunidad oportun ordenador ordinari organism orgullos orient
  origen original oscur otoñ otr pacienci pacient pact padr paisaj país palabr panel pan pantall pantalón papá papel
  parad paralel parámetr parcial parec pared parej par parqu párraf particip particular partid part pasajer pasaport
  pase pasill pas pastel paz peaj películ peligros peligr pel pen pensión pens peor pequeñ pérdid perd perfect periódic
  period permanec permanent perr persist personal perspectiv pertenec pesc pes piel piens pie pierd piez pilot pint
  piscin pis pist placer plac plane plan plante plant plástic plataform plat play plaz plen poblaci poc pod podr polic
  polític póliz poll popular porcentaj portal portátil pose posibilidad posición positiv postal posterior postr
  potencial potent práctic precis preferenci prefer prefier premi prens preocup presencial presenci president presión
  préstam prest pretend prevención previsión previst prev primaver prim principal principi pris privacidad privad
  probable problem procedent proced produc productividad productiv profesional profesor profund progres promedi promet
  promoción pront propiedad propin propi propósit propuest protección proteg protocol proveedur provinci provisional
  provoc próxim publicidad puebl puent puert puest punt puntual pur qued quer querr químic quincen quince radi raíz
  rápid rar rat razon razón reacción realidad real recepción recet recib recién recient recipient reconoc record recorr
  recurs redes red reducción referenci refer refier reflej reform refresc refuerz regal regional región regres regular
  reír relacion relación relaj relativ relevant reloj remot rend rentable repart repas repent represent requer requier
  requisit resalt residenci resolución respect respet responsabilidad responsable restant restaurant rest result retir
  retorn ret revisión revist ric riesg rí ritm rob rodill roj romp rop rot rued ruid rutin rut sábado sabor sabr sab
  saldr salg salid salmón salón sal salud sanitari san satisfacción satisfech sección secretari sec sector secundari
  sed seguid seguimiento seguridad segur seis selección sell semanal seman semestr sencill señorit señor sensación
  sensible sent separ séptim seremos seri servici serv sesenta setenta sext siendo sient siete sigl significativ
  signific silenci sill similar simpátic simpl sincer sindicat síntom siquiera sirv situación situ sobrin sobr social
  sociedad sólid sol solución sonid son soport sorprend sorpres sorte sospechos sospech sostenible suav suced suci
  sucursal sueñ suert suficient sufr sugerenci sujet superfici superior supermercad super supervisor supong supon
  supuest surg sur sustitut suy talent taller tall tal tamañ tant tard tas taxi teatr tech teclad técnic tecnológic
  tecnologí telefónic televisión temperatur temporad temporal tempran tem tendenci tendr teng ten teorí terminal términ
  terraz terren terrible territori testig tiemp tiend tierr tint típic tip titular tí toall toc tom ton top torment
  torne total trabaj tradicional traducción tráfic traj trámit tranquil transform tránsit transport trat trayect trece
  treinta tren trimestral trimestr trist turism turist tutorial tuv tuy únic uniform unión universidad uno urban
  urgenci usual utilidad útil vacacion vacant vacun vajill valios valor val vamos van variable variedad vari vas veces
  vecin vegetarian vehícul veinte velocidad venc vendedor vendr veng ventaj ventan vent ven veran verdader verdad
  verdur verd vest ve vez viajer viaj vídeo vid viej vient viernes vigenci vigent vin virtual visible visión vist vital
  viviend viv ví volumen voluntad voluntari vol volv vot voz vuelt vuel vuelv zapat zon
`;
