// Stems, which take the endings of verbs and nouns.
export const dictionary = `abandon abarc abog abord abraz abrig absolut abstract abuel abund aburr abus academi acced accesori
  accident aceit acept acerc aciert acog acompañ acontec acord acostumbr actitud actividad actor actriz actu actual acud acuerd
  acumul acus adecu adicional administr administrativ admir admit adopt aduan adult advert advertenci adviert aére aeropuert
  afect afirm afortun agenci ágil agot agrad agradec agreg agu ahorr air ajen alarm alcanc alcanz alcald alegr alemán alemani
  alergi algo aliment almacén almorz almuerz aloj alrededor alt alternativ altur alumn amable amarill ambient ámbit amenaz
  amig amistad amor análisis analist anch and anim animal aniversari antelación antemano anticip antigu anual añ apart aparat
  aparc aparec apartament apellid apenas apertur aplicación aport apost apoy apreci aprend apropi aproxim árbol áre argument
  arquitect arquitectur arroz art artist ascensor asegur asesor asesorí asimismo asist asistenci asoci aspect asum atención
  atent atractiv audienci auditor auditorí aul aun ausenci ausent auténtic aut autobús autónom autor autoridad auxiliar avanc
  avanz avenid averí avión azúcar azul bail baj balanc bancari bañ barat barc barri bas básic bast bastant basur baterí beb
  bebid bec bell benefici beneficiari bes bici biciclet bienestar bienvenid blanc bloqu boc bod bols bolsill bonit bord
  bosqu botell botón braz brev brill brind buen caball cab cabez cabl caden ca café caíd caj cajer calefacción calidad cálid
  calient calm calor call cam cámar camarer camin camión camis camiset campañ canción candidat cans cant capacidad capacit
  capaz capaces capital capítul car carácter característic cariñ carn carrer carreter carr cartel carter cas casual catálog
  categorí catorce caus celebr cen céntim centr central cercan cero certific cervez chic chocolat cicl ciel cien cienci
  científic cient ciert cifr cin cincuenta circul circunstanci ciudad ciudadan civil claridad claramente clas cláusul clim
  clínic cobertur coch cocin cog coincid col colabor colección colegi color com comedor comercial comerci comet comid comisión
  cómod comodidad compañí compatible competenci competidor complej complement complic component comport compr comprend
  comprensión comprobant compromet compromis comput común comunidad concentr concept conciert conclu concluy conclusión
  concret concurs condición conduc conductor conexión conferenci confi confianz confidencial conflict conform confund confusión
  congres conjunt conoc conozc consecuenci consej conscient consider consist const constant construcción consultor consum
  consumidor contabilidad contable cont contador conten contenedor content context continuación contrari contribu contribuy
  control conveni convenient convenc convers convocatori coordinador corazón cordial corporativ correct corrección correspond
  correspondient corrient cort cortesí cos cost costumbr cotidian creativ crec crisis criteri crític cruz cuadr cualquier
  cuarenta cubr cubiert cuent cuerp cuestión cuid culp cultur cultural cumpleaños curios curs dañ deb debat débil décad decid
  decisión declar decor dedic defect defectuos defend defens definitiv delant delicios demand demás demasiad demor demostr
  demuestr dentist dentro departament depend deport deportiv derech desafí desaparec desayun descans desconoc descubr
  descubiert dese despacio despedid despiert destin detall deterior determin detrás deud dí diari dibuj diciendo diez
  diferent difícil dificultad digital diner direct director directiv dirig disc discurs discusión discut diseñ disponible
  disponibilidad dispon disposición dispositiv distanci distint distribu distribución distribuidor divers divert divid
  división doble doce doctor document documental dolor doméstic domin domingo domini dorm dormitori dud dulc dur duración ech
  economí económic edad edición edifici editor educ efect efectiv eficaz eficient eficienci ejecución ejecutiv ejercici
  elección eléctric electricidad electrónic elegant elev embal embarqu emergenci emisión emocion emple empres empresarial
  encant encim encuest energí enfad enferm enfermedad enfoc enfoqu enfrent enorm enseguid ensay entend entiend enter entidad
  entorn entren entretanto entrevist época equipaj equivoc error escas escen escenari escolar escritori escuch escuel esencial
  esfuerz espaci español españ especial especialist específic especific esper esperanz esquem esquin estabilidad estable
  estación estadístic estanci estándar est estil estim estrategi estratégic estrech estrell estren estructur estudiant
  estuv etap europ europe eventual evidenci evident evolución exact examen exced excelent excepción excepcional exces exclusiv
  excursión exist éxit exitos expectativ expedient experienci experiment expert expir exposición expres extensión exterior
  extern extranjer extrañ extraordinari extrem fábric fabricant fácil facilidad factor fall falt fals famili familiar famos
  fantástic farmaci fas favor favorit fe felicidad feliz felices feri festiv fiable fich fiest figur fin final financi
  financier finanz fiscal físic flexible flor flot fluj fond form formal format fórmul for fotografí fracas francés franci
  fras fraud frecuenci frecuent frent fresc frí fronter frut fueg fuent fuert fuerz función funcion funcional funcionalidad
  fund fundamental fútbol futur gan gananci garaj garantí garantiz gas gasolin gast gat general generos gerenci gerent gestión
  gestor gimnasi global gobiern golp gráfic gran grand grad gratis gratuit grav grip gris grit guap guerr guí gust habil
  habilidad habit habitual habl hall hambr harán haré hará haría herman hermos herramient hij hipotec histori históric hogar
  hombr honor honorari hor horari horn horrible hospital huelg huev human humor ide ideal identidad idiom iglesi igual
  ilusión impact impid imped implic importanci imposible impres impresión impresor imprevist impuest impuls incapaz incendi
  incident inclus incómod incomplet inconvenient incorrect increíble independient índic individual industri industrial
  inesperad infantil inferior influ informátic informativ infraestructur ingenier ingenierí inglés ingredient inicial
  iniciativ inmediat inmobiliari innov inquilin inscripción insist inspección instanci instant institución institut
  instrument insuficient integr inteligent intención intens interés interes interesant interfaz interior intern internacional
  interpret interrump interrupción interven introducción inútil inversión inversor inviern isl itinerari izquierd jardín
  jef jornad joven jóvenes jubil jueg jueves jug juguet juici junt jurídic just justici justific juzg laboral laboratori
  lad lament lámpar larg lav lección lech lector lectur legal lej lengu lenguaj lent letr levant libertad libr licenci líder
  liger limit limpiez lind líne llam lleg llegu llev llor llov lluev lluvi local lógic logístic logotip logr lueg lugar luj
  lunes luz luces madr mader maestr magnífic mal malet mamá man maner manifest manual map máquin mar maravillos margen marid
  martes mascot matemátic materi material matrimoni máxim mayor mayorí mecánic mediant medi medicament medicin médic medid
  mediodía memori menor mensual ment menú menud mercad mercancí merec mes métod metr métric mezcl mied miércoles mil millón
  mínim ministeri minut mí mirad misión mism mitad mod modalidad modern molest molesti moment moned monitor mont montañ
  montón mor mostrador motiv motor much mud mudanz muebl muert mujer mult múltipl mund mundial municipal muse músic nac
  nacional natural naturalez navidad necesari necesidad necesit negativ negoci negr nervios nev niev niñ nivel noch nombr
  normal normativ nort not notici novedad noven noventa novi nub nueve numeros objetiv objet oblig obligatori obr obtuv
  obvi ocasión ochenta ocho octav ocup ocurr oest oficial oficin ofrec ofrezc oíd oír oj ojalá once opcional oper operativ
  opin opinión oportun oportunidad ordenador ordinari organism orgullos orient origen original oscur otoñ otr pacienci
  pacient pact padr país paisaj palabr pan panel pantall pantalón papá papel par parad paralel parámetr parcial parec pared
  parej parqu párraf part particip particular partid pas pasajer pasaport pase pasill pastel paz peaj pel películ peligr
  peligros pen pens piens pensión peor pequeñ perd pierd pérdid perfect periódic period permanec permanent perr persist
  personal perspectiv pertenec pes pesc pie piel piez pilot pint piscin pis pist plac placer plan plane plant plante plástic
  plat plataform play plaz plen poblaci poc pod podr polic polític póliz poll popular porcentaj portal portátil pose
  posibilidad posición positiv postal posterior postr potencial potent práctic precis prefer prefier preferenci premi prens
  preocup presenci presencial president presión prest préstam pretend prev prevención previst previsión primaver prim
  principal principi pris privacidad privad probable problem procedent proced produc productiv productividad profesional
  profesor profund progres promedi promet promoción pront propiedad propi propin propósit propuest protección proteg protocol
  provinci provisional provoc próxim publicidad puebl puent puert puest punt puntual pur qued quer querr químic quince
  quincen radi raíz rápid rar rat razón razon reacción real realidad recepción recet recib recién recient recipient reconoc
  record recorr recurs red redes reducción referenci refier refer reflej reform refresc refuerz regal región regional regres
  regular reír relación relacion relaj relativ relevant reloj remot rend rentable repart repas repent represent requer
  requier requisit resalt residenci resolución respect respet responsable responsabilidad rest restant restaurant result
  retir ret retorn revisión revist ric riesg rí ritm rob rodill roj romp rop rot rued ruid rut rutin sábado sab sabr sabor
  sal saldr salg salid salón salud sanitari san satisfacción satisfech sec sección secretari sector secundari sed seguid
  seguimiento segur seguridad seis selección sell seman semanal semestr sencill sensación sensible sent sient señor señorit
  separ séptim seri servici serv sirv sesenta setenta sext siendo siete sigl signific significativ silenci sill similar simpl
  simpátic sincer síntom siquiera situ situación sobr sobrin social sociedad sol sólid solución son sonid soport sorprend
  sorpres sorte sospech sospechos sostenible suav suced sucursal suci sueñ suert suficient sufr sugerenci sujet super
  superior superfici supermercad supervisor supon supong supuest sur surg sustitut tal talent tall taller tamañ tant tard tas
  taxi teatr tech teclad técnic tecnologí tecnológic telefónic televisión tem temperatur temporad temporal tempran tendenci
  tendr ten teng teorí terminal términ terraz terren terrible territori testig tiemp tiend tierr tí típic tip titular toall
  toc tom ton top torment torne total trabaj tradicional traducción tráfic traj trámit tranquil transform tránsit transport
  trat trayect trece treinta tren trimestr trimestral trist turism turist tutorial tuv únic unión universidad uno urban
  urgenci usual útil utilidad vacacion vacant vacun valios val valor vamos van vari variable variedad vas vecin vehícul
  veinte velocidad venc vendedor vendr ven veng vent ventaj ventan veran verd verdad verdader verdur vest vez veces ve ví viaj
  viajer vid vídeo viej vient viernes vigenci vigent vin virtual visible visión vist vital viv viviend vol volumen voluntad
  voluntari volv vuelv vot voz vuelt zapat zon`;
